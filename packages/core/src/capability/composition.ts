import { DataNetError, messageOf } from "@datanet/effect";
import type { AgentConfig } from "../agent/config.ts";
import type { EventName } from "../events/events.ts";
import type { NodeKind } from "../graph/kind.ts";
import { memory } from "../graph/memory.ts";
import type { BoundTool } from "../tools/toolset.ts";
import { type Capability, defineCapability, type Scope } from "./capability.ts";
import { configOf, type Mounted, mountCapability } from "./mount.ts";

type Handle = (event: { agent: string }, scope: Scope) => unknown;
const NONE: readonly never[] = [];

/** The capabilities of a process, set up once for any number of networks. It is whole or absent. */
export class Composition {
  /** All that were asked for, each after those that it needs. */
  readonly capabilities: readonly Capability[];
  /** Those that are on, in the same order. */
  readonly enabled: Mounted[] = [];
  /** What users should hear about, such as an optional capability that failed to load. */
  readonly warnings: string[] = [];
  /** Changes whenever what is on does. */
  version = 0;
  readonly tools = new Map<string, BoundTool>();
  /** The roles of the packs, of those that are on. */
  readonly roles: ReadonlyMap<string, AgentConfig> = new Map();
  /** The kinds of node that capabilities add, whether those are on or off. */
  readonly nodeKinds: ReadonlyMap<string, { kind: NodeKind; capability: string }>;
  readonly #listeners = new Set<() => void>();
  readonly #handlers = new Map<string, { capability: Capability; handle: Handle }[]>();

  /** Sets the capabilities up in order. If one fails, those before it are disposed. */
  static async mount(capabilities: readonly Capability[] = []): Promise<Composition> {
    const composition = new Composition(capabilities);
    try {
      for (const capability of composition.capabilities.slice(1)) await composition.#add(capability);
    } catch (error) {
      await composition.dispose();
      throw error;
    }
    return composition;
  }

  /** Checks and orders them, and sets none up. */
  constructor(capabilities: readonly Capability[] = []) {
    for (const capability of capabilities) configOf(defineCapability(capability));
    this.capabilities = inOrder([memory as Capability, ...capabilities]);
    const kinds = new Map<string, { kind: NodeKind; capability: string }>();
    for (const { id, nodeKinds = [] } of capabilities) {
      for (const kind of nodeKinds) {
        if (kinds.has(kind.kind) || ["value", "text", "agent"].includes(kind.kind))
          throw invalid(`The capability "${id}" adds the node kind "${kind.kind}", which is taken.`);
        kinds.set(kind.kind, { kind, capability: id });
      }
    }
    this.nodeKinds = kinds;
    const capability = memory as Capability;
    const dispose = async () => {};
    this.enabled.push({ id: memory.id, capability, config: undefined, services: {}, parts: capability, dispose });
    this.#index();
  }

  /** Calls back after anything is turned on or off, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The handlers of an event. Guards and context are handlers too. */
  handlers(name: EventName): readonly { capability: Capability; handle: Handle }[] {
    return this.#handlers.get(name) ?? NONE;
  }

  /** The names of a toolbox's tools. It has none while its capability is off, and is unknown if there is no such. */
  toolbox(id: string): readonly string[] | undefined {
    if (!this.capabilities.some((capability) => capability.id === id)) return undefined;
    return [...this.tools].flatMap(([name, { capability }]) => (capability === id ? name : []));
  }

  /** Undoes every set-up, last first. One that fails to is added to the warnings. */
  async dispose(): Promise<void> {
    const mounted = this.enabled.splice(0).reverse();
    this.#index();
    for (const { id, dispose } of mounted) {
      await dispose().catch((error) =>
        this.warnings.push(`The capability "${id}" failed to stop: ${messageOf(error)}`),
      );
    }
  }

  async #add(capability: Capability): Promise<void> {
    const services = Object.assign({}, ...this.enabled.map((mounted) => mounted.services));
    try {
      const missing = capability.needs?.find((name) => services[name] === undefined);
      if (missing) throw invalid(`The capability "${capability.id}" needs the service "${missing}", which is off.`);
      this.enabled.push(await mountCapability(capability, services));
    } catch (error) {
      if (!capability.optional) throw error;
      this.warnings.push(messageOf(error));
    }
    this.#index();
  }

  #index(): void {
    this.version++;
    this.tools.clear();
    this.#handlers.clear();
    for (const { id, capability, parts } of this.enabled) {
      for (const tool of parts.tools ?? []) {
        const rival = this.tools.get(tool.name)?.capability;
        if (rival) throw invalid(`The capabilities "${rival}" and "${id}" both have a tool named "${tool.name}".`);
        this.tools.set(tool.name, { tool, capability: id });
      }
      const { guides, tail } = parts.context ?? {};
      const handlers = [
        ...Object.entries(parts.on ?? {}),
        ...(parts.guards ?? []).map((guard) => ["tool/native-before", guard]),
        [
          "context/prepare",
          guides && ((({ agent }, scope) => ({ guides: guides(agent, scope) })) satisfies Handle | undefined),
        ],
        ["context/tail", tail && ((({ agent }, scope) => ({ tail: tail(agent, scope) })) satisfies Handle | undefined)],
      ] as [EventName, Handle | undefined][];
      for (const [name, handle] of handlers) {
        if (handle) this.#handlers.set(name, [...this.handlers(name), { capability, handle }]);
      }
    }
  }
}

const invalid = (message: string) => new DataNetError("invalid-capability", message);

function inOrder(capabilities: readonly Capability[]): Capability[] {
  const ordered = new Map<string, Capability>();
  const visit = (capability: Capability, path: string[]) => {
    const { id, needs = [] } = capability;
    if (ordered.get(id) === capability) return;
    if (ordered.has(id)) throw invalid(`Two capabilities have the id "${id}".`);
    if (path.includes(id)) throw invalid(`These capabilities need each other: ${[...path, id].join(" → ")}.`);
    for (const name of needs) {
      const provider = capabilities.find(({ provides }) => provides?.includes(name));
      if (!provider) throw invalid(`The capability "${id}" needs the service "${name}", which nothing provides.`);
      visit(provider, [...path, id]);
    }
    ordered.set(id, capability);
  };
  for (const capability of capabilities) visit(capability, []);
  return [...ordered.values()];
}
