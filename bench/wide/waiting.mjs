import assert from "node:assert/strict";
import { join } from "node:path";
import { createAgent, createRuntime, defineWorkflow } from "datanet";
import * as z from "zod";
import { echoAgent } from "../rig/echo.mjs";
import { modelOf, times } from "./script.mjs";
import { serve } from "./serving.mjs";

const idsOf = (calls) => calls.map(({ id }) => id);

/** `work` gets an agent whose first reply has so many calls that need an approval. All of them have to run. */
const approving = (work) => ({
  unit: "calls in one reply",
  usual: 200,
  async run(job) {
    let ran = 0;
    const calls = times(job.size, (index) => ({ name: "echo", input: { text: `Call ${index}` } }));
    const model = modelOf((messages) => (messages.length === 1 ? calls : "Done."));
    const config = echoAgent({ model, run: () => `${++ran}`, approval: true });
    await work({ name: "asker", ...config }, job);
    assert.equal(ran, job.size, "calls that ran");
  },
});

export const workloads = {
  approvals: approving(async (config, { dir, timed }) => {
    await using agent = await createAgent({ store: join(dir, "store.db"), ...config });
    await timed(async () => {
      await agent.approve(idsOf((await agent.run("Go")).approvals));
      await agent.resume();
    });
  }),
  "http-approvals": approving(async (config, { dir, timed }) => {
    const { api, follow } = await serve(dir, [config]);
    await timed(async () => {
      const network = await api("/networks", { agent: config.name, input: "Go" });
      await follow(network, "waiting");
      const ids = idsOf((await api(`/networks/${network.id}`)).approvals);
      await follow(await api(`/networks/${network.id}/approvals`, { ids, verdict: "approved" }), "completed");
    });
  }),
  workflow: {
    unit: "items, each a step and a question",
    usual: 100,
    async run({ size, dir, timed }) {
      const workflow = defineWorkflow({
        name: "survey",
        questions: { fine: z.boolean() },
        output: z.int(),
        async run(_, { map, step, ask }) {
          const survey = async (item) => ask(`ask/${item}`, "fine", await step(`make/${item}`, () => item));
          const items = times(size, (index) => index);
          return (await map(items, survey, { concurrency: size })).filter(({ value }) => value).length;
        },
      });
      await using agent = await createAgent({ ...workflow, store: join(dir, "store.db") });
      const { output } = await timed(async () => {
        for (const { id } of (await agent.run("Go")).questions) await agent.answer(id, true);
        return agent.resume();
      });
      assert.equal(output, size, "answers that reached it");
    },
  },
  recovery: {
    unit: "networks",
    usual: 200,
    async run({ size, dir, timed }) {
      let asked = 0;
      const all = Promise.withResolvers();
      const model = modelOf(() => {
        if (++asked === size) all.resolve();
        return "Done.";
      });
      const config = { name: "answerer", model };
      await using runtime = await createRuntime({ store: join(dir, "store.db"), agents: [config] });
      async function leaveTask() {
        await using agent = await runtime.agent(config);
        await agent.submit("Go");
      }
      await Promise.all(times(size, leaveTask));
      await timed(() => Promise.all([runtime.recover(), all.promise]));
    },
  },
};
