import type { PresetInfo } from "@datanet/preset";
import { memoryStore } from "datanet";
import { oneLine, padded } from "../output/columns.ts";
import { EXIT } from "../output/exit.ts";
import { commandLine, hint } from "../output/hints.ts";
import { err, out } from "../output/print.ts";
import { trustCommand, trustedProject } from "../project/consent.ts";
import { isTrusted, rosterOf } from "../project/presets.ts";
import { locate } from "../store/location.ts";
import { namedPacks } from "../task/named-packs.ts";
import { mountPacks } from "../task/workspace.ts";

interface Options {
  json?: boolean;
}

/** `datanet presets list` */
export async function list({ json }: Options): Promise<number> {
  const project = process.cwd();
  const presets = (await rosterOf(project))
    .list()
    .map((preset) => ({ ...preset, trusted: preset.trust !== "project" || isTrusted(project, preset) }));
  if (json) out.json(presets);
  else printTable(presets);
  if (presets.some(({ trusted, error }) => !trusted && !error))
    hint("A project's preset runs only once you trust it", trustCommand(project));
  return EXIT.completed;
}

/** `datanet presets check ID` */
export async function check(id: string, options: Options & { pack?: string[]; executor?: string }): Promise<number> {
  const dir = process.cwd();
  const opened = { store: memoryStore(), location: locate(undefined) };
  const setUp = { dir, project: dir, executor: options.executor };
  const runtime = await mountPacks(opened, setUp, await trustedProject(dir), namedPacks(options.pack, undefined));
  try {
    const checked = await (await runtime.presets()).check(id);
    for (const warning of checked.warnings) err.line(["yellow", "warning: "], warning);
    const adds = checked.tools.length > 0 ? ` It adds the tools ${checked.tools.join(", ")}.` : "";
    if (options.json) out.json(checked);
    else out.line(["green", "✓ "], `"${id}" mounts, from ${checked.folder}.${adds}`);
    return EXIT.completed;
  } finally {
    await runtime.close();
  }
}

/** `datanet presets copy ID NEW_ID` */
export async function copy(id: string, newId: string, options: Options & { project?: boolean }): Promise<number> {
  const copied = await (await rosterOf(process.cwd())).copy(id, newId, options.project ? "project" : "user");
  if (options.json) out.json(copied);
  else out.line(copied.folder);
  const trust = options.project ? [trustCommand(process.cwd())] : [];
  hint("Edit the copy. Then, to use it", ...trust, commandLine(undefined, "run", "--preset", newId));
  return EXIT.completed;
}

function printTable(presets: (PresetInfo & { trusted: boolean })[]): void {
  const width = Math.min(40, Math.max(...presets.map(({ id }) => id.length))) + 2;
  for (const { id, trust, trusted, description = "", error } of presets) {
    out.line(
      ["bold", padded(oneLine(id, 64), width - 1)],
      [trusted ? "dim" : "yellow", padded(trusted || error ? ` ${trust}` : " untrusted", 12)],
      error && ["red", "error: "],
      error ? oneLine(error.message, 2000) : oneLine(description, Math.max(20, out.width(200) - width - 11)),
    );
  }
}
