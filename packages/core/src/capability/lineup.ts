import { DataNetError } from "@datanet/effect";
import type { EventName } from "../events/events.ts";
import type { NodeKind } from "../graph/kind.ts";
import { memory } from "../graph/memory.ts";
import { choices } from "../input/choices.ts";
import type { Entry } from "../packs/catalog.ts";
import {
  type ExpandedPreset,
  expandPreset,
  type GivenParameters,
  type NetworkPreset,
} from "../packs/network-preset.ts";
import type { Pack } from "../packs/pack.ts";
import { loadedSkills, withUsableSkills } from "../skills/load-skill.ts";
import type { Capability } from "./capability.ts";
import { Contributions, type Handle, kindsOf } from "./contributions.ts";
import type { Mounted } from "./mount.ts";
import { type ComponentStatus, type Switchboard, statusesOf } from "./switchboard.ts";

type ReadOnly<Of> = Of extends Map<infer Key, infer Value> ? ReadonlyMap<Key, Value> : never;
const NONE: readonly never[] = [];

/** They have no set-up, and give nothing to an agent whose config does not ask for it. */
export const BUILT_IN = [memory, loadedSkills] as Capability[];

/** What a composition shows to agents and hosts: the components that are on, and all that they add. */
export class Lineup {
  /** All that were asked for, on or off, each after those that it needs. */
  capabilities: readonly Capability[] = [];
  /** Those that are on, in the same order. */
  enabled: readonly Mounted[] = [];
  /** What users should hear about, such as an optional capability that failed to load. */
  readonly warnings: string[] = [];
  /** Changes whenever what is on does. */
  version = 0;
  /** The kinds of node that capabilities add. One stays known after its capability is turned off. */
  nodeKinds: ReadonlyMap<string, { kind: NodeKind; capability: string }> = new Map();
  // The rest are of the components that are on.
  tools!: ReadOnly<Contributions["tools"]>;
  roles!: ReadOnly<Contributions["roles"]>;
  skills!: ReadOnly<Contributions["skills"]>;
  networkPresets!: ReadOnly<Contributions["networkPresets"]>;
  /** For a host to admit to its registry. None runs until it does. */
  hostComponents!: ReadOnly<Contributions["hostComponents"]>;
  /** Every toolbox's tool ids. One that is off has none. */
  toolboxes!: ReadOnly<Contributions["toolboxes"]>;

  protected readonly board: Switchboard;
  /** Why each component is off, as of the last change. */
  protected plan: ReadonlyMap<Entry, string | undefined> = new Map();
  readonly #listeners = new Set<() => void>();
  #contributions!: Contributions;

  constructor(board: Switchboard) {
    this.board = board;
    const builtIn = board.capabilities.slice(0, BUILT_IN.length).map((entry): Mounted => {
      const capability = board.capabilityOf(entry);
      return { id: capability.id, capability, config: undefined, services: {}, parts: capability, async dispose() {} };
    });
    this.prepare(builtIn)();
  }

  /** Its packs, after those of the composition that it extends. */
  get packs(): readonly Pack[] {
    return this.board.catalog.packs;
  }

  /** What each tool id of the packs stands for, with the hosts' native tools. */
  get bindings(): Switchboard["bindings"] {
    return this.board.bindings;
  }

  /** The modules that the capabilities that are on ask a native host to load. Core never loads one. */
  get componentExtensions(): { capability: string; module: string }[] {
    return this.enabled.flatMap(({ id, capability: { componentExtension: module } }) =>
      module ? { capability: id, module } : [],
    );
  }

  /** Calls back after anything is turned on or off, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Whether the capability with this id is on. */
  isOn(capability: string): boolean {
    return this.enabled.some(({ id }) => id === capability);
  }

  /** A service of any capability that is on, for code that must also work without it. */
  service<Service>(name: string): Service | undefined {
    return this.enabled.find(({ services }) => services[name])?.services[name] as Service | undefined;
  }

  /** The handlers of an event. Guards and context are handlers too. */
  handlers(name: EventName): readonly { capability: Capability; handle: Handle }[] {
    return this.#contributions.handlers.get(name) ?? NONE;
  }

  /** The ids of a toolbox's tools. It has none while it is off, and is unknown if there is no such. */
  toolbox(id: string): readonly string[] | undefined {
    return this.toolboxes.get(id);
  }

  /** Every component but core's own, in dependency order, with why it is off if it is. */
  components(): ComponentStatus[] {
    return statusesOf(this.plan).slice(BUILT_IN.length);
  }

  /** The graph and guide of a network preset, given by its id or as a value, with the packs' templates. */
  expandPreset(preset: string | NetworkPreset, parameters?: GivenParameters): ExpandedPreset {
    const found = typeof preset === "string" ? this.networkPresets.get(preset) : preset;
    if (found) return expandPreset(found, parameters, this.#contributions.templates);
    const reason = this.components().find(({ key }) => key === `network_presets/${preset}`)?.reason;
    const problem = reason ? `is off: ${reason}.` : `is unknown. ${choices(`${preset}`, this.networkPresets.keys())}`;
    throw new DataNetError("unknown-preset", `The network preset "${preset}" ${problem}`);
  }

  protected warn(message: string): void {
    if (!this.warnings.includes(message)) this.warnings.push(message);
  }

  /** Throws on a clash. The function that it returns shows the change to agents, and cannot fail. */
  protected prepare(enabled: readonly Mounted[]): () => void {
    const { board } = this;
    const plan = board.plan();
    const capabilities = [...plan.keys()].flatMap((entry) =>
      entry.kind === "capabilities" ? board.capabilityOf(entry) : [],
    );
    const nodeKinds = kindsOf(capabilities);
    const contributions = new Contributions(board, withUsableSkills(enabled), (entry) => plan.get(entry) === undefined);
    const { handlers, templates, ...named } = contributions;
    return () => {
      Object.assign(this, named, { capabilities, enabled, nodeKinds, plan });
      this.#contributions = contributions;
      this.version++;
      for (const listener of this.#listeners) listener();
    };
  }
}
