import { randomUUID } from "node:crypto";
import { createRequire, type ModuleHooks, type ResolveHookSync, registerHooks } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isInside } from "@datanet/core";
import { type Contents, invalidPreset } from "../folder/contents.ts";

const MARK = "datanet-preset";
/** Fixed, so that no package.json above the folder decides how its files are read. */
const FORMATS: Record<string, string> = {
  ".js": "module",
  ".mjs": "module",
  ".ts": "module-typescript",
  ".mts": "module-typescript",
  ".json": "json",
};
/** A bundler or a test runner rewrites an `import()` in this file, but not one in a module of its own. */
const NATIVE_IMPORT = "data:text/javascript,export default (url) => import(url)";

const open = new Map<string, Modules>();
let hooks: ModuleHooks | undefined;

const markOf = (url = "") => (url.includes(MARK) && new URL(url).searchParams.get(MARK)) || "";

const resolve: ResolveHookSync = (specifier, context, next) => {
  const modules = open.get(markOf(context.parentURL) || markOf(specifier.startsWith("file:") ? specifier : ""));
  return modules ? modules.resolve(specifier, context, next) : next(specifier, context);
};

/**
 * The code of one generation. Node keeps a module for good under its URL, so each file of the preset gets a URL that
 * no other generation has, however deep it is imported.
 */
export class Modules {
  readonly #mark = randomUUID();
  readonly #contents: Contents;
  readonly #host: string;
  readonly #confirmed = new Map<string, string>();

  /** `host` is the URL from which bare names are looked up, since a preset's folder has no packages above it. */
  constructor(contents: Contents, host: string) {
    this.#contents = contents;
    this.#host = host;
  }

  async import(path: string): Promise<{ default?: unknown }> {
    if (!open.has(this.#mark)) {
      const { cache } = createRequire(import.meta.url);
      for (const file of Object.keys(cache)) if (isInside(this.#contents.folder, file)) delete cache[file];
      open.set(this.#mark, this);
      hooks ??= registerHooks({ resolve });
    }
    const { default: nativeImport } = await import(NATIVE_IMPORT);
    return nativeImport(this.#urlOf(path));
  }

  readonly resolve: ResolveHookSync = (specifier, context, next) => {
    if (!/^(\.|\/|file:)/.test(specifier)) return next(specifier, { ...context, parentURL: this.#host });
    const path = fileURLToPath(new URL(specifier, context.parentURL));
    const url = this.#urlOf(path);
    const format = FORMATS[extname(fileURLToPath(url))];
    if (!format)
      throw invalidPreset(`${path} cannot be imported. Use ${Object.keys(FORMATS).join(", ")}, as ES modules.`);
    return { url, format, shortCircuit: true };
  };

  close(): void {
    open.delete(this.#mark);
    if (open.size > 0) return;
    hooks?.deregister();
    hooks = undefined;
  }

  #urlOf(path: string): string {
    const real = this.#confirmed.get(path) ?? this.#contents.confirm(path);
    this.#confirmed.set(path, real).set(real, real);
    return `${pathToFileURL(real)}?${MARK}=${this.#mark}`;
  }
}
