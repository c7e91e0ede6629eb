import assert from "node:assert/strict";
import { join } from "node:path";
import { createAgent, handleChat } from "datanet";
import { echoAgent } from "../rig/echo.mjs";
import { ofFacts, ofNetworks } from "./inputs.mjs";
import { echoing, modelOf, times } from "./script.mjs";
import { serve } from "./serving.mjs";

const PIECES = times(10, () => "word ");

/** Reads a stored input. `read` resolves to how much of it came. */
const reading = (input, read) => ({
  ...input,
  async run({ size, given, timed }) {
    const client = await serve(given);
    assert.ok((await timed(() => read(client))) >= size, "all of it is read");
  },
});

export const workloads = {
  "http-tasks": {
    unit: "tasks",
    usual: 30,
    async run({ size, dir, timed }) {
      let asked = 0;
      const { api, follow } = await serve(dir, [{ name: "answerer", model: modelOf(() => `Answer ${++asked}.`) }]);
      await timed(async () => {
        const network = await api("/networks", { agent: "answerer", input: "Go" });
        await follow(network, "completed");
        while (asked < size) await follow(await api(`/networks/${network.id}/input`, { input: "Go" }), "completed");
      });
    },
  },
  "http-ls": reading(ofNetworks, async ({ api }) => {
    let listed = 0;
    for (let page; !page || page.next; listed += page.networks.length)
      page = await api(`/networks?limit=500${page ? `&after=${page.next}` : ""}`);
    return listed;
  }),
  "http-show": reading(ofFacts, async ({ api }) => {
    const { root, position } = await api("/networks/long");
    for (const view of ["graph", `agents/${root}/transcript`, "timeline", "report"])
      await api(`/networks/long/${view}`);
    return position;
  }),
  "http-log": reading(ofFacts, ({ follow }) => follow({ id: "long", position: 0 }, "completed")),
  chat: {
    unit: "steps in one reply",
    usual: 100,
    async run({ size, dir, timed }) {
      const stepper = echoing(size, JSON.stringify(times(100, (id) => ({ id }))));
      async function generate(request, { onDelta }) {
        for (const text of PIECES) await new Promise(setImmediate).then(() => onDelta({ type: "text", text }));
        return { ...(await stepper.generate(request)), text: PIECES.join("") };
      }
      const config = echoAgent({ model: { ...stepper, generate } });
      await using agent = await createAgent({ store: join(dir, "store.db"), ...config });
      const messages = [{ id: "first", role: "user", parts: [{ type: "text", text: "Go" }] }];
      const stream = await timed(async () => (await handleChat(agent, { messages })).text());
      assert.equal(stream.match(/tool-output-available/g).length, size, "results that reached the client");
    },
  },
};
