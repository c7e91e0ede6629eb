// A child of steps.mjs: one session at a time, which takes steps only when its parent asks.
import { randomBytes } from "node:crypto";
import { createAgent } from "datanet";
import { contextWindow, echoAgent } from "./echo.mjs";

let agent;
let allowed = 0;
let onPaused;
let proceed;

const model = {
  id: "scripted",
  contextWindow,
  async generate() {
    if (allowed === 0) {
      await new Promise((resolve) => {
        proceed = resolve;
        onPaused();
      });
    }
    allowed--;
    return { text: "", calls: [{ name: "echo", input: { text: randomBytes(512).toString("hex") } }] };
  },
};
let echoes = 0;
const config = echoAgent({
  model,
  run({ text }) {
    echoes++;
    return text;
  },
});
const paused = () => new Promise((resolve) => (onPaused = resolve));

const commands = {
  async open(store) {
    await agent?.close();
    agent = await createAgent({ store, ...config });
    const ready = paused();
    agent.run("Go").then(
      (result) => Promise.reject(new Error(`The run ended early: ${JSON.stringify(result)}`)),
      (error) => error.code === "closed" || Promise.reject(error),
    );
    await ready;
    return {};
  },
  async advance(steps) {
    const [began, cpu, done] = [performance.now(), process.cpuUsage(), paused()];
    [allowed, echoes] = [steps, 0];
    proceed();
    await done;
    const { user, system } = process.cpuUsage(cpu);
    if (echoes !== steps) throw new Error(`The tool ran ${echoes} times in ${steps} steps.`);
    return { wall: (performance.now() - began) / steps, cpu: (user + system) / 1000 / steps };
  },
};

process.on("message", async ([name, argument]) => process.send(await commands[name](argument)));
process.on("disconnect", () => process.exit());
