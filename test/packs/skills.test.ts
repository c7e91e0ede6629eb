import { definePack } from "datanet";
import { expect, test } from "vitest";
import { calls } from "../scenarios/rig/script.ts";
import { start, tool } from "./fixture.ts";

const skill = (id) => ({ id, description: `About\n  ${id}.`, guide: `GUIDE-${id}`, toolboxes: [id] });
const capabilities = ["chart", "pay"].map((id) => ({ id, entry: { id, tools: [tool(id)], skills: [skill(id)] } }));
const packs = [definePack({ name: "p", capabilities })];
const load = (name) => ["load_skill", { name }];
const names = ({ tools }) => tools.map(({ name }) => name);
const guidesIn = ({ messages }) => JSON.stringify(messages).match(/GUIDE-\w+/g) ?? [];

test("a skill's guide enters once, and its tools are added after the others", async () => {
  const script = [calls("chart"), calls(load("pay"), load("chart")), calls(load("chart"), "chart"), "Done."];
  const { agent, requests, results } = await start(script, { packs });
  await agent.run("Go.");
  expect(requests[0].tools[0].description).toMatch(/\nchart: About chart.\npay: About pay.$/);
  expect([names(requests[1]), names(requests[3])]).toEqual([["load_skill"], ["load_skill", "pay", "chart"]]);
  expect(requests[3].tools[0]).toEqual(requests[0].tools[0]);
  expect(guidesIn(requests[3])).toEqual(["GUIDE-chart", "GUIDE-pay"]);
  expect(await results()).toEqual(
    [/unavailable/, /^Loaded/, /^Loaded/, /is loaded/, /chart ran/].map((text) => expect.stringMatching(text)),
  );
});

test("a skill that the config does not allow is not listed, cannot be loaded and grants nothing", async () => {
  const { agent, requests, results } = await start(
    [calls(load("pay")), calls("pay"), "No."],
    { packs },
    { toolboxes: [], skills: ["ch*"] },
  );
  await agent.run("Go.");
  expect(JSON.stringify(requests[0].tools)).not.toContain("pay");
  expect(await results()).toEqual([
    expect.stringContaining("Choose from: chart."),
    expect.stringContaining("unavailable"),
  ]);
  expect((await agent.state()).grants("main")).toBeUndefined();
});

test("an agent that is allowed no skill has no load_skill, and a misspelt one is refused", async () => {
  const { agent, runtime, requests } = await start(["Hello."], { packs }, { toolboxes: ["chart"] });
  await agent.run("Hello.");
  expect(names(requests[0])).toEqual(["chart"]);
  await expect(runtime.agent({ skills: ["chat"] })).rejects.toThrow('Did you mean "chart"');
});

test("an agent cannot name load_skill where there is no skill to load", async () => {
  await expect(start(["Hello."], {}, { tools: ["load_skill"] })).rejects.toThrow('No tool "load_skill"');
});

test("a guide enters again after a compaction has removed it", async () => {
  let step = 0;
  const script = ({ tools }) =>
    tools.length === 0 ? "A summary." : ([calls(load("chart"))][step++] ?? (step < 12 ? calls("big") : "Done."));
  const config = { tools: [tool("big", { run: () => "word ".repeat(800) })], traits: { contextWindow: 6000 } };
  const { agent, requests } = await start(script, { packs }, config);
  expect((await agent.run("Go.")).status).toBe("completed");
  const steps = requests.filter(({ tools }) => tools.length > 0).slice(1);
  expect(steps.map(guidesIn)).toEqual(steps.map(() => ["GUIDE-chart"]));
  expect(guidesIn({ messages: await agent.messages() }).length).toBeGreaterThan(1);
});
