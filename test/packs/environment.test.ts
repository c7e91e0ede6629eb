import { join } from "node:path";
import workspace from "@datanet/workspace";
import { createRuntime, memoryStore } from "datanet";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith } from "../../packages/core/test/packs/fixture.ts";
import { calls } from "../scenarios/rig/script.ts";
import { start } from "./fixture.ts";

const root = join(import.meta.dirname, "../../extensions/workspace");
afterEach(() => vi.unstubAllEnvs());

test("no pack loads unless it is named", async () => {
  vi.stubEnv("DATANET_COMPONENT_PROFILE", "/no/such/file.json");
  expect((await start([])).composition.components()).toEqual([]);
});

test("the environment names a pack and a profile, which the host's own overrides", async () => {
  const dir = folderWith({
    "AGENTS.md": "Use tabs.",
    "a.txt": "Hello",
    "p.json": { components: { shell: false, "files-write": false } },
  });
  vi.stubEnv("DATANET_COMPONENT_ROOT", root);
  vi.stubEnv("DATANET_COMPONENT_PROFILE", join(dir, "p.json"));
  const profile = { components: { shell: true }, config: { workspace: { dir } } };
  const { agent, requests, results, composition } = await start([calls(["read_file", { path: "a.txt" }]), "Done."], {
    profile,
  });
  await agent.run("Read.");
  expect(requests[0].tools.map(({ name }) => name)).toEqual(["read_file", "list_files", "search_files", "shell"]);
  expect([requests[0].messages[0].text, ...(await results())]).toEqual([
    expect.stringContaining("Use tabs."),
    expect.stringContaining("Hello"),
  ]);
  expect(composition.components().filter(({ on }) => !on)).toMatchObject([
    { reason: `it is turned off in ${dir}/p.json` },
  ]);
});

test("a pack that is named twice loads once", async () => {
  vi.stubEnv("DATANET_COMPONENT_ROOT", root);
  expect((await start([], { packs: [workspace, "@datanet/workspace"] })).composition.components()).toHaveLength(7);
});

test("DATANET_EXECUTORS mounts what it lists, and only that", async () => {
  const echo = `export default () => ({ kind: "echo", status: () => "idle", async run({ session, input }) {
    await session.admit({ mail: input.map(({ id }) => id), guides: [] });
    return { status: "completed", text: input[0].text };
  } })`;
  vi.stubEnv("DATANET_EXECUTORS", JSON.stringify([join(folderWith({ "echo.mjs": echo }), "echo.mjs")]));
  const { agent, runtime } = await start([]);
  expect((await agent.run("Hello")).text).toBe("Hello");
  await expect((await runtime.agent({ executor: "minimal" })).run("Hello")).rejects.toThrow("registered: echo");
});

test.each(["[minimal]", '"minimal"', '["minimul"]'])("DATANET_EXECUTORS=%s is refused", async (value) => {
  vi.stubEnv("DATANET_EXECUTORS", value);
  await expect(createRuntime({ store: memoryStore() })).rejects.toThrow(/^DATANET_EXECUTORS: .*"minimal"/s);
});

test("a module given in place of its pack is refused with what to give", async () => {
  const packs = [await import("@datanet/workspace")];
  await expect(createRuntime({ store: memoryStore(), packs })).rejects.toThrow(/default export/);
});
