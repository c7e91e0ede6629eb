import { definePack, memoryStore } from "datanet";
import { expect, test } from "vitest";
import { z } from "zod";
import { calls } from "../scenarios/rig/script.ts";
import { start, tally, tool } from "./fixture.ts";

const packs = [definePack({ name: "p", capabilities: [{ id: "tally", entry: async () => ({ default: tally }) }] })];

test("each request extends the one before it, apart from the tail", async () => {
  const { agent, requests } = await start([calls("count"), calls("count"), "Two.", "Still two."], { packs });
  await agent.run("Count.");
  await agent.run("How many?");
  expect(requests.map(({ tail }) => tail)).toEqual(["Tally: 0", "Tally: 1", "Tally: 2", "Tally: 2"]);
  for (const [index, { system, tools, messages }] of requests.slice(0, -1).entries()) {
    const next = requests[index + 1];
    expect([next.system, next.tools, next.messages.slice(0, messages.length)]).toEqual([system, tools, messages]);
  }
  expect(requests[0].system).toBe("Keep the tally.");
  expect(JSON.stringify(requests[3].messages).match(/How to tally|Tally:/g)).toEqual(["How to tally"]);
});

test("turning a capability off in a turn revokes its tool and context, and keeps its definition and data", async () => {
  const toggle = (on) =>
    tool(on ? "on" : "off", { run: async () => `${(await composition.setEnabled("tally", on)).on}` });
  const script = [calls("count"), calls("off", "count"), calls("on"), calls("count"), "Done."];
  const { agent, composition, requests, results } = await start(
    script,
    { packs },
    { tools: [toggle(false), toggle(true)] },
  );
  await agent.run("Go.");
  expect(await results()).toEqual(["1", "false", expect.stringContaining('"count" is unavailable'), "true", "2"]);
  expect(requests[2]).toMatchObject({ system: "", tail: "", tools: requests[0].tools });
  expect(requests[3]).toMatchObject({ system: "Keep the tally.", tail: "Tally: 1", tools: requests[0].tools });
});

test("a capability that was off from the start finds its data in a network that is already open", async () => {
  const store = memoryStore();
  const first = await start([calls("count", "count"), "Two."], { packs, store });
  await first.agent.run("Count.");
  await first.runtime.close();
  const profile = { components: { tally: false } };
  const { agent, composition, results } = await start(["Hello.", calls("count"), "Three."], { packs, store, profile });
  await agent.run("Hello.");
  await composition.setEnabled("tally", true);
  await agent.run("Count.");
  expect(await results()).toEqual(["1", "2", "3"]);
});

const send = tool("send", {
  input: z.object({ to: z.string(), copies: z.number().overwrite((count) => count + 1) }),
  approval: true,
  match: (pattern, { to }) => (pattern === to ? "whole" : undefined),
  run: ({ to, copies }) => `${copies} to ${to}`,
});
const mail = definePack({
  name: "mail",
  capabilities: [{ id: "mail", entry: { id: "mail", tools: [send] } }],
  toolboxes: [{ id: "post", tools: ["post"] }],
  bindings: {
    post: { capability: "mail", tool: "send", options: { description: "Post it." }, grants: ["ann", "bob"] },
  },
});

test("a binding renames a tool and grants calls, and the real tool's rules still hold", async () => {
  const script = ["ann", "bob", "eve"].map((to) => calls(["post", { to, copies: 1 }]));
  const { agent, requests, results } = await start(script, { packs: [mail], permissions: { deny: ["send:bob"] } });
  const result = await agent.run("Post.");
  expect(requests[0].tools).toMatchObject([
    { name: "post", description: "Post it.", parameters: { required: ["to", "copies"] } },
  ]);
  expect(await results()).toEqual(["2 to ann", expect.stringContaining("forbid")]);
  expect(result).toMatchObject({ status: "waiting", approvals: [{ input: { to: "eve" } }] });
});

test("an agent from a pack's preset works in its role", async () => {
  const topology = { root: "clerk", nodes: [{ id: "clerk", kind: "agent", role: "clerk" }] };
  const office = definePack({
    name: "office",
    nodes: [{ id: "clerk", requires: ["p:tally"], role: { instructions: "Be a clerk.", toolboxes: ["tally"] } }],
    networkPresets: [{ id: "desk", topology }],
  });
  const { agent, composition, requests, results } = await start(
    [calls("count"), "One."],
    { packs: [office, ...packs] },
    { toolboxes: [] },
  );
  await agent.graph.add(composition.expandPreset("desk").graph);
  expect(await agent.run("Count.")).toMatchObject({ status: "completed", text: "One." });
  expect([requests[0].system, await results()]).toEqual(["Be a clerk.\n\nKeep the tally.", ["1"]]);
});

test("a capability's completion check holds while it is on", async () => {
  const capabilities = [{ id: "strict", setup: () => ({ checks: () => [() => "Never enough."] }) }];
  const { agent, composition } = await start(() => "Done.", { capabilities }, { repairs: 0 });
  expect((await agent.run("Go.")).error.message).toContain("Never enough.");
  await composition.setEnabled("strict", false);
  expect((await agent.run("Again.")).status).toBe("completed");
});
