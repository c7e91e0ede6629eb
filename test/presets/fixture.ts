import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createRuntime, defineTool, memoryStore, scriptedModel } from "datanet";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";

export * from "../scenarios/rig/script.ts";

export const repository = join(import.meta.dirname, "../..");

/** A tool that takes any arguments, and whose `run` is a spy. */
export const tool = (name, fields = {}) =>
  defineTool({ name, description: name, input: z.looseObject({}), run: vi.fn(() => `${name} ran`), ...fields });

/** The source of a capability with one tool. It notes its set-up and disposal in `events`. */
export const row = (name, { result = JSON.stringify(name), head = "", fields = "", tool = "" } = {}) => `
import * as z from "zod";
${head}
export default {
  id: "${name}",
  tools: [{ name: "${name}", description: "", input: z.object({}), run: () => ${result}, ${tool} }],
  setup() {
    globalThis.presetEvents.push("up ${name}");
    return { dispose: () => globalThis.presetEvents.push("down ${name}") };
  },
  ${fields}
};`;

/** The files of a preset that has one row, which has one tool. */
export const withTool = (name, options?) => ({
  "preset.yaml": "rows:\n  - capability: ./row.js\n",
  "row.js": row(name, options),
});

/** Calls the tool that the user names, and replies with its result. */
export const obey = ({ messages }) => {
  const { role, text } = messages.at(-1);
  return role === "tool" ? text : { calls: [{ name: text, input: {} }] };
};

/** Every file under a folder, with its bytes. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), "hex")]),
  );

/** A user's presets, outside any package, and a runtime. `start` gives another on the store, as a second process has. */
export async function setUp(presets = {}, { trusted, ...options } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "presets-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [user, project] = [join(root, "user"), join(root, "project")];
  const events = [];
  globalThis.presetEvents = events;
  function write(id, files, under = user) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(under, id, name)), { recursive: true });
      writeFileSync(join(under, id, name), text);
    }
  }
  for (const [id, files] of Object.entries(presets)) write(id, files);
  const [store, model] = [memoryStore(), scriptedModel(obey)];
  async function start(changes?) {
    const folders = { user, project, trusted, from: repository };
    const runtime = await createRuntime({ store, presets: folders, ...options, ...changes });
    onTestFinished(() => runtime.close());
    const open = (preset?, more?) => runtime.agent({ model, preset, ...more });
    return { runtime, open, roster: await runtime.presets() };
  }
  const selections = async (id) =>
    (await store.read(id)).filter(({ type }) => type === "agent-preset/selected").map(({ data }) => data);
  const offered = () => model.requests.at(-1).tools.map(({ name }) => name);
  return { root, user, project, events, write, store, model, start, selections, offered, ...(await start()) };
}

export const said = async (agent, input) => (await agent.run(input)).text;
export const failureOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => error,
  );
