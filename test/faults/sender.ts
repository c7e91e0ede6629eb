// `sender.ts STORE TEXT COUNT`: sends a message COUNT times, prints what became of each, and dies with no clean-up.
import { writeSync } from "node:fs";
import { createAgent, scriptedModel } from "datanet";

const [store, text, count = "1"] = process.argv.slice(2);
// A write past the limit on a file's size then fails instead of ending the process.
process.on("SIGXFSZ", () => {});
const agent = await createAgent({ id: "session", store, model: scriptedModel([]) });
for (let sent = 0; sent < Number(count); sent++) {
  const outcome = await agent.send(text).then(
    () => "stored",
    ({ code, message }) => ({ code, message }),
  );
  writeSync(1, `${JSON.stringify(outcome)}\n`);
}
process.kill(process.pid, "SIGKILL");
