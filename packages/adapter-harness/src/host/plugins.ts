import { isAbsolute, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { DataNetError, messageOf } from "@datanet/core";
import type { Context } from "@deepseek-ai/cordis";
import { resolve as resolveModule } from "import-meta-resolve";
import type { PluginEntry } from "../bridge/protocol.ts";

/** The URL of a file or a package, looked up from a folder. */
export function locate(module: string, from: string): string {
  if (module.startsWith(".") || isAbsolute(module)) return pathToFileURL(resolve(from, module)).href;
  return resolveModule(module, pathToFileURL(join(from, sep)).href);
}

/** As {@link locate}, for a capability's module. A relative path would name a file of the folder that is worked on. */
export function locateExtension(module: string, from: string): string {
  if (module.startsWith(".")) throw new Error("a component extension is a package, an absolute path or a file URL.");
  return locate(module, from);
}

/** Mounts a Cordis plugin, which is a module's default export or the module itself. Returns its disposal. */
export async function mountPlugin(
  ctx: Context,
  { module, config }: PluginEntry,
  urlOf: (module: string) => string,
): Promise<() => Promise<void>> {
  try {
    const exported = await import(urlOf(module));
    const plugin = exported.default ?? exported;
    // Cordis would leave it waiting in silence, and a policy that is not running must not pass for one that is.
    const absent = [plugin.inject].flat().find((service) => typeof service === "string" && !ctx.get(service));
    if (absent) throw new Error(`it needs the service "${absent}", which no plugin before it provides.`);
    const fiber = await ctx.plugin(plugin, config ?? {});
    return async () => void (await fiber.dispose());
  } catch (cause) {
    throw new DataNetError("load-failed", `The Harness plugin "${module}" failed to load: ${messageOf(cause)}`, {
      cause,
    });
  }
}
