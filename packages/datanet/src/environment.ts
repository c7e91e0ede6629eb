import { delimiter, resolve } from "node:path";
import {
  type CompositionOptions,
  DataNetError,
  definePack,
  type Executor,
  importDefault,
  loadPack,
  type Pack,
  type ProfileSource,
} from "@datanet/core";
import { MinimalExecutor, type MinimalExecutorOptions } from "@datanet/executor-minimal";

const variable = (name: string) => process.env[name]?.trim() || undefined;

/** The packs and profiles that the host names, with those of `DATANET_COMPONENT_ROOT` and `DATANET_COMPONENT_PROFILE`. */
export async function namedPacks(
  given: readonly (Pack | string)[] = [],
  profile: ProfileSource | readonly ProfileSource[] = [],
): Promise<CompositionOptions & { packs: Pack[] }> {
  const roots = variable("DATANET_COMPONENT_ROOT")?.split(delimiter).filter(Boolean) ?? [];
  const packs: Pack[] = [];
  for (const source of [...given, ...roots.map((root) => resolve(root))]) {
    const pack = typeof source === "string" ? await loadPack(source) : definePack(source);
    const first = packs.find(({ name }) => name === pack.name);
    if (!first) packs.push(pack);
    else if (first.folder && pack.folder && first.folder !== pack.folder)
      throw new DataNetError("invalid-pack", `${first.folder} and ${pack.folder} are both the pack "${pack.name}".`);
  }
  return { packs, profiles: packs.length > 0 ? namedProfiles(profile) : [profile].flat() };
}

/** The profiles that hold wherever there are packs: that of `DATANET_COMPONENT_PROFILE`, then the host's. */
export const namedProfiles = (profile: ProfileSource | readonly ProfileSource[] = []): ProfileSource[] =>
  [variable("DATANET_COMPONENT_PROFILE") ?? [], profile].flat();

/** The host's executors, then those that `DATANET_EXECUTORS` lists, which by default is the built-in loop. */
export async function namedExecutors(
  given: readonly Executor[] = [],
  loop: Pick<MinimalExecutorOptions, "registry" | "assembler"> = {},
): Promise<Executor[]> {
  const executors = [...given];
  const has = (kind: string) => executors.some((executor) => executor.kind === kind);
  const listed = listedExecutors();
  if ((loop.registry || loop.assembler) && (has("minimal") || !listed.includes("minimal"))) {
    const advice = 'Give them to your own MinimalExecutor, or leave it out and keep "minimal" in DATANET_EXECUTORS.';
    throw new DataNetError(
      "invalid-config",
      `registry and assembler are for the default loop, which is not in use. ${advice}`,
    );
  }
  for (const name of listed) {
    if (has(name)) continue;
    const executor =
      name === "minimal"
        ? new MinimalExecutor({ ...loop, model: variable("DATANET_MODEL") })
        : await importExecutor(name);
    if (!has(executor.kind)) executors.push(executor);
  }
  return executors;
}

const refuse = (problem: string, cause?: unknown) =>
  new DataNetError("invalid-config", `DATANET_EXECUTORS: ${problem}`, { cause });

function listedExecutors(): string[] {
  const example = `write a JSON list of names, such as '["minimal"]', in quotes that keep it from the shell.`;
  let names: unknown;
  try {
    names = JSON.parse(variable("DATANET_EXECUTORS") ?? '["minimal"]');
  } catch (cause) {
    throw refuse(example, cause);
  }
  if (Array.isArray(names) && names.every((name) => typeof name === "string")) return names;
  throw refuse(example);
}

async function importExecutor(name: string): Promise<Executor> {
  const valid = 'Name "minimal", or a package or a file whose default export is an executor or makes one.';
  const exported = await importDefault(name).catch((cause) => {
    throw refuse(`${cause.message}. ${valid}`, cause);
  });
  const executor = (typeof exported === "function" ? await exported() : exported) as Executor | undefined;
  if (typeof executor?.kind === "string" && typeof executor.run === "function") return executor;
  throw refuse(`"${name}" is not an executor. ${valid}`);
}
