// S25. Time and restarts leave the prefix alone.
import { expect, test } from "vitest";
import { calls, createRig } from "./rig/rig.ts";

test("midnight, fresh capabilities and another directory leave each request an extension of the last", async () => {
  const rig = createRig({
    setup: new URL("rig/late-tool.ts", import.meta.url).href,
    instructions: "Be brief.",
    tools: { look: {}, ship: {} },
    script: ({ messages }) => (messages.at(-1).role === "user" ? calls("look") : "Done."),
  });
  let agent = await rig.start();
  for (let turn = 0; turn < 10; turn++) {
    if (turn === 2) await agent.advance(86_400_000);
    if (turn === 4) agent = await rig.open();
    if (turn === 7) agent = await rig.restart({ cwd: rig.folder });
    await agent.run(`Turn ${turn}.`);
  }

  expect(rig.requests).toHaveLength(20);
  for (const [index, { system, tools, messages }] of rig.requests.slice(1).entries()) {
    const last = rig.requests[index];
    const prefix = [system, tools, messages.slice(0, last.messages.length)];
    expect(JSON.stringify(prefix)).toBe(JSON.stringify([last.system, last.tools, last.messages]));
  }
});
