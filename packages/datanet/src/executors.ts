import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { DataNetError, type Executor, type Model } from "@datanet/core";
import { importDefault } from "@datanet/core/internal";
import { type HostHarnessAssembler, type HostHarnessRegistry, MinimalExecutor } from "@datanet/executor-minimal";
import { variable } from "./environment.ts";
import { missingPackage } from "./missing-package.ts";

const ADAPTER = "@datanet/adapter-harness";

/** Which executors a runtime has, and what those are made with that it knows by name. */
export interface ExecutorOptions {
  /** Executors, or their names. The first is the default. `DATANET_EXECUTORS` adds more, by default `"minimal"`. */
  executors?: readonly (Executor | string)[] | undefined;
  /** Makes the model that an agent or a role names, for `"minimal"` and `"harness"`. Each asks once for each name. */
  resolveModel?: ((name: string) => Model) | undefined;
  /** Resolves the `host:<id>` entries of recipes, for the built-in loop. */
  registry?: HostHarnessRegistry | undefined;
  /** Gives the built-in loop every agent's tree, in place of its recipe's list. */
  assembler?: HostHarnessAssembler | undefined;
  /** For `"harness"`: the options of its `HarnessExecutor`. */
  harness?: Record<string, unknown> | undefined;
}

/** The host's executors, then those that `DATANET_EXECUTORS` lists, which by default is the built-in loop. */
export async function namedExecutors(options: ExecutorOptions): Promise<Executor[]> {
  const executors: Executor[] = [];
  const has = (kind: string) => executors.some((executor) => executor.kind === kind);
  const { executors: given = [], registry, assembler, resolveModel } = options;
  let hasLoop = false;
  for (const source of [...given, ...listedExecutors()].map((each) => (each === ADAPTER ? "harness" : each))) {
    if (typeof source !== "string") executors.push(source);
    else if (has(source)) continue;
    else if (source === "minimal") {
      executors.push(new MinimalExecutor({ model: variable("DATANET_MODEL"), registry, assembler, resolveModel }));
      hasLoop = true;
    } else if (source === "harness") executors.push(await harnessExecutor({ resolveModel, ...options.harness }));
    else {
      const executor = await importExecutor(source, given.includes(source) ? "executors" : "DATANET_EXECUTORS");
      if (!has(executor.kind)) executors.push(executor);
    }
  }
  if ((registry || assembler) && !hasLoop) {
    const advice = 'Give them to your own MinimalExecutor, or leave it out and keep "minimal" in DATANET_EXECUTORS.';
    throw new DataNetError(
      "invalid-config",
      `registry and assembler are for the default loop, which is not in use. ${advice}`,
    );
  }
  return executors;
}

async function harnessExecutor(options: object): Promise<Executor> {
  return (await import(pathToFileURL(adapterFile()).href)).default(options);
}

/** It is looked up beside this package, so that no working directory can stand in for it. */
function adapterFile(): string {
  try {
    return createRequire(import.meta.url).resolve(ADAPTER);
  } catch (cause) {
    throw missingPackage("harness-missing", 'The executor "harness"', "adapter-harness", cause);
  }
}

function listedExecutors(): string[] {
  const example = `write a JSON list of names, such as '["minimal"]', in quotes that keep it from the shell.`;
  const refuse = (cause?: unknown) => new DataNetError("invalid-config", `DATANET_EXECUTORS: ${example}`, { cause });
  let names: unknown;
  try {
    names = JSON.parse(variable("DATANET_EXECUTORS") ?? '["minimal"]');
  } catch (cause) {
    throw refuse(cause);
  }
  if (Array.isArray(names) && names.every((name) => typeof name === "string")) return names;
  throw refuse();
}

async function importExecutor(name: string, subject: string): Promise<Executor> {
  const valid = 'Name "minimal", "harness", or a package or a file whose default export is an executor or makes one.';
  const refuse = (problem: string, cause?: unknown) =>
    new DataNetError("invalid-config", `${subject}: ${problem}. ${valid}`, { cause });
  const exported = await importDefault(name).catch((cause) => {
    throw refuse(cause.message, cause);
  });
  const executor = (typeof exported === "function" ? await exported() : exported) as Executor | undefined;
  if (typeof executor?.kind === "string" && typeof executor.run === "function") return executor;
  throw refuse(`"${name}" is not an executor`);
}
