import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Composition } from "@datanet/core";
import { onTestFinished } from "vitest";
import { fileTools } from "../src/files/file-tools.ts";
import { createWorkspace } from "../src/paths/workspace.ts";
import { shell } from "../src/shell/shell.ts";

/** An agent under no rules and in no sandbox. */
export const CALLER = { agent: "main", network: { permissionsOf: () => [], composition: new Composition() } };

/** A real workspace inside a scratch folder, so that `../x` is outside it. A value `{ link }` makes a symbolic link. */
export function fixture(files = {}, { at = "work", protect = [], shellTimeoutMs } = {}) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "workspace-")));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const dir = join(scratch, at);
  mkdirSync(dir, { recursive: true });
  const put = (path, content) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    if (typeof content.link === "string") symlinkSync(content.link, join(dir, path));
    else writeFileSync(join(dir, path), content);
  };
  for (const [path, content] of Object.entries(files)) put(path, content);
  const workspace = createWorkspace(
    dir,
    protect.map((path) => join(dir, path)),
  );
  const tools = [...fileTools(workspace), shell(workspace.root, shellTimeoutMs)];
  const tool = (name) => tools.find((each) => each.name === name);
  const call = async (name, input, signal = new AbortController().signal) =>
    tool(name).run(tool(name).input.parse(input), { ...CALLER, context: undefined, callKey: "key", signal });
  return { dir, tools, tool, call, put, read: (path, encoding = "utf8") => readFileSync(join(dir, path), encoding) };
}
