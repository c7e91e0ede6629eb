import { DataNetError, messageOf } from "@datanet/effect";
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
import { loadedSkills } from "../skills/load-skill.ts";
import { type Audit, bringUp } from "./bring-up.ts";
import type { Capability } from "./capability.ts";
import { Contributions, type Handle, kindsOf } from "./contributions.ts";
import type { Mounted } from "./mount.ts";
import { type ComponentStatus, type CompositionOptions, Switchboard, statusesOf } from "./switchboard.ts";

type ReadOnly<Of> = Of extends Map<infer Key, infer Value> ? ReadonlyMap<Key, Value> : never;
const NONE: readonly never[] = [];
/** They have no set-up, and give nothing to an agent whose config does not ask for it. */
const BUILT_IN = [memory, loadedSkills] as Capability[];

/** The capabilities and packs of a process, set up once for any number of networks. It is whole or absent. */
export class Composition {
  /** All that were asked for, on or off, each after those that it needs. */
  capabilities: readonly Capability[] = [];
  /** Those that are on, in the same order. */
  enabled: readonly Mounted[];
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

  readonly #board: Switchboard;
  readonly #listeners = new Set<() => void>();
  #contributions!: Contributions;
  #plan: ReadonlyMap<Entry, string | undefined> = new Map();
  #turn: Promise<unknown> = Promise.resolve();
  #disposed = false;
  #isMounted = false;
  readonly #base: Composition | undefined;
  readonly #extensions = new Set<Composition>();

  /** Checks everything, then sets the capabilities up in order. If one fails, those before it are disposed. */
  static async mount(capabilities: readonly Capability[] = [], options?: CompositionOptions): Promise<Composition> {
    const composition = new Composition(capabilities, options);
    await composition.#reconcile();
    return composition;
  }

  /** Checks them, and imports and sets up none. Its listing is what the manifests and profiles ask for. */
  constructor(capabilities: readonly Capability[] = [], options: CompositionOptions = {}, base?: Composition) {
    this.#base = base;
    this.#board = base
      ? new Switchboard(capabilities, options, base.#board)
      : new Switchboard([...BUILT_IN, ...capabilities], options);
    this.enabled = this.#board.capabilities.slice(0, BUILT_IN.length).map((entry) => {
      const capability = this.#board.capabilityOf(entry);
      return { id: capability.id, capability, config: undefined, services: {}, parts: capability, async dispose() {} };
    });
    this.#prepare(this.enabled)();
  }

  /**
   * Mounts more beside these, whole or not at all. The result shares this one's set-ups, runs its guards first, and
   * follows its switches. What it adds is seen by nobody else, and has no state on a network's log.
   */
  async extend(capabilities: readonly Capability[], options: CompositionOptions, audit?: Audit): Promise<Composition> {
    if (this.#base) throw new DataNetError("invalid-capability", "An extension cannot be extended.");
    const extension = new Composition(capabilities, options, this);
    this.#extensions.add(extension);
    await extension.#inTurn(async () => {
      try {
        this.#requireOpen();
        await extension.#reconcile(audit);
      } catch (error) {
        this.#extensions.delete(extension);
        throw error;
      }
      // What is off now has not been audited, so it must not come on with a switch of the base.
      for (const [entry, off] of extension.#plan) if (off) extension.#board.switchedOff.set(entry, off);
    });
    return extension;
  }

  /** Its packs, after those of the composition that it extends. */
  get packs(): readonly Pack[] {
    return this.#board.catalog.packs;
  }

  /** What each tool id of the packs stands for, with the hosts' native tools. */
  get bindings(): Switchboard["bindings"] {
    return this.#board.bindings;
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
    return statusesOf(this.#plan).slice(BUILT_IN.length);
  }

  /** The graph and guide of a network preset, given by its id or as a value, with the packs' templates. */
  expandPreset(preset: string | NetworkPreset, parameters?: GivenParameters): ExpandedPreset {
    const found = typeof preset === "string" ? this.networkPresets.get(preset) : preset;
    if (found) return expandPreset(found, parameters, this.#contributions.templates);
    const reason = this.components().find(({ key }) => key === `network_presets/${preset}`)?.reason;
    const problem = reason ? `is off: ${reason}.` : `is unknown. ${choices(`${preset}`, this.networkPresets.keys())}`;
    throw new DataNetError("unknown-preset", `The network preset "${preset}" ${problem}`);
  }

  /**
   * Turns a component on or off, with all that depends on it, from each agent's next call. Its data stays. If turning
   * it on fails, nothing changes. It stays off while something that it requires is, which the status says.
   */
  setEnabled(name: string, on: boolean): Promise<ComponentStatus> {
    if (this.#base) return this.#base.setEnabled(name, on);
    return this.#inTurn(async () => {
      this.#requireOpen();
      const { catalog, switchedOff, failed } = this.#board;
      const entry = catalog.find(name, "The component");
      const before = switchedOff.get(entry);
      if (on) for (const reasons of [switchedOff, failed]) reasons.delete(entry);
      else switchedOff.set(entry, "the host turned it off");
      await this.#reconcile().catch((error) => {
        if (before) switchedOff.set(entry, before);
        else switchedOff.delete(entry);
        throw error;
      });
      return statusesOf(this.#plan).find(({ key }) => key === entry.key) as ComponentStatus;
    });
  }

  /** Undoes every set-up, last first, starting with its extensions. One that fails to is added to the warnings. */
  async dispose(): Promise<void> {
    await Promise.all([...this.#extensions].map((extension) => extension.dispose()));
    await this.#inTurn(async () => {
      const mounted = this.#own;
      this.#disposed = true;
      this.#prepare([])();
      await this.#stop(mounted);
      if (this.#base) this.#base.#extensions.delete(this);
    });
  }

  /** A composition and its extensions take turns with each other. Two extensions need not. */
  #inTurn<Value>(change: () => Promise<Value>): Promise<Value> {
    const related = this.#base ? [this, this.#base] : [this, ...this.#extensions];
    const done = Promise.all(related.map((each) => each.#turn)).then(change);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** Agents see nothing of a change until all of it is set up, so a tool is never there without its guard. */
  async #reconcile(audit?: Audit): Promise<void> {
    const mounted = [...this.#extensions].filter((each) => each.#isMounted && !each.#disposed);
    const changes = [this, ...mounted].map((of) => ({ of, before: of.#own, next: [] as Mounted[] }));
    let shared = this.#base?.enabled ?? [];
    try {
      const publishers = [];
      for (const { of, before, next } of changes) {
        const warn = (message: string) => void (of.warnings.includes(message) || of.warnings.push(message));
        next.push(...shared);
        await bringUp(of.#board, { before, next, warn, audit });
        publishers.push(of.#prepare(next));
        if (of === this) shared = next;
      }
      for (const publish of publishers) publish();
    } catch (error) {
      for (const { of, before, next } of changes.toReversed())
        await of.#stop(next.filter((each) => of.#owns(each) && !before.includes(each)));
      throw error;
    }
    this.#isMounted = true;
    for (const { of, before, next } of changes.toReversed())
      await of.#stop(before.filter((each) => !next.includes(each)));
  }

  #requireOpen(): void {
    if (this.#disposed) throw new DataNetError("closed", "This composition has been disposed.");
  }

  get #own(): Mounted[] {
    return this.enabled.filter((mounted) => this.#owns(mounted));
  }

  #owns({ id }: Mounted): boolean {
    return !this.#base?.capabilities.some((capability) => capability.id === id);
  }

  async #stop(mounted: readonly Mounted[]): Promise<void> {
    for (const { id, dispose } of mounted.toReversed()) {
      await dispose().catch((error) =>
        this.warnings.push(`The capability "${id}" failed to stop: ${messageOf(error)}`),
      );
    }
  }

  /** Throws on a clash. The function that it returns shows the change to agents, and cannot fail. */
  #prepare(enabled: readonly Mounted[]): () => void {
    const board = this.#board;
    const plan = board.plan();
    const capabilities = [...plan.keys()].flatMap((entry) =>
      entry.kind === "capabilities" ? board.capabilityOf(entry) : [],
    );
    const nodeKinds = kindsOf(capabilities);
    const contributions = new Contributions(board, enabled, (entry) => plan.get(entry) === undefined);
    const { handlers, templates, ...named } = contributions;
    return () => {
      Object.assign(this, named, { capabilities, enabled, nodeKinds });
      [this.#plan, this.#contributions] = [plan, contributions];
      this.version++;
      for (const listener of this.#listeners) listener();
    };
  }
}
