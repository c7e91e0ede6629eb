import { randomBytes } from "node:crypto";
import { dirname, join } from "node:path";
import {
  type Capability,
  Composition,
  DataNetError,
  ExecutorRegistry,
  type GivenParameters,
  type GraphInput,
  loadNetworkPreset,
  type NetworkPreset,
  type Pack,
  type Permissions,
  type ProfileSource,
  type Store,
} from "@datanet/core";
import type { Clock } from "@datanet/effect";
import type { Roster } from "@datanet/preset";
import { Agent } from "./agent.ts";
import { type AgentDefinition, lower } from "./define-agent.ts";
import { namedPacks, namedProfiles } from "./environment.ts";
import { type ExecutorOptions, namedExecutors } from "./executors.ts";
import { everything, type PresetOptions, Presets } from "./presets.ts";
import { openStore, storePath } from "./stores.ts";

/** What any number of agents can share. */
export interface RuntimeOptions extends ExecutorOptions {
  /** A path, or a store such as `memoryStore()`. By default `DATANET_STORE`, or else `.datanet/store.db`. */
  store?: string | Store | undefined;
  capabilities?: readonly Capability[] | undefined;
  /** Packs, or their folders or package names. Those in `DATANET_COMPONENT_ROOT` are added. */
  packs?: readonly (Pack | string)[] | undefined;
  /** Which components are on, and their config: values or files. It overrides `DATANET_COMPONENT_PROFILE`. */
  profile?: ProfileSource | readonly ProfileSource[] | undefined;
  /** Rules for every task. A task's own come first. */
  permissions?: Permissions | undefined;
  clock?: Clock | undefined;
  /** Where agent presets are, and which of a project's are trusted. */
  presets?: PresetOptions | undefined;
}

/** An agent's config, and which conversation it is. */
export interface AgentOptions<Output = unknown> extends AgentDefinition<Output> {
  /** The same id opens the same conversation, in any process. By default it is a new one. */
  id?: string | undefined;
  /** Stored with a new conversation, to list it by. */
  scope?: string | undefined;
  /** The agent preset that it starts with. The rest of this config is added to the preset's. */
  preset?: string | undefined;
  /** In place of `preset`: an open agent of this runtime, whose generation of its preset this one joins. */
  composeFrom?: Agent | undefined;
}

/** A team's network. Its config is added to that of the root agent's role, and its model is every role's default. */
export interface TeamOptions<Output = unknown> extends AgentOptions<Output> {
  /** A network preset: its id, its JSON file, or itself. A stored team keeps the network that it has. */
  network: string | NetworkPreset;
  params?: GivenParameters | undefined;
}

/** A store, capabilities and executors, set up once. */
export interface Runtime extends AsyncDisposable {
  readonly store: Store;
  readonly composition: Composition;
  /** Opens an agent. Unless it names its `toolboxes`, it holds all that no skill grants, and may load any skill. */
  agent<Output = undefined>(options?: AgentOptions<Output>): Promise<Agent<Output>>;
  /** Opens a team. The runtime must have the packs that its network needs. */
  team<Output = undefined>(options: TeamOptions<Output>): Promise<Agent<Output>>;
  /** The roster of agent presets. */
  presets(): Promise<Roster>;
  /** Closes its agents, disposes its capabilities, and closes a store that it opened. */
  close(): Promise<void>;
}

/** A short id that is easy to type. */
export const newId = () => randomBytes(6).toString("hex");

/** Sets up what agents share. It writes nothing until one of them runs. */
export const createRuntime = (options: RuntimeOptions = {}): Promise<Runtime> => startRuntime(options);

/** `delegates` adds what `agents` needs, unless the team pack is there. It is not offered to any agent as tools. */
export async function startRuntime(options: RuntimeOptions, delegates = false): Promise<Runtime> {
  const { capabilities = [], permissions, clock } = options;
  const beside = typeof options.store === "string" && { dir: join(dirname(storePath(options.store)), "harness") };
  const harness = { ...beside, ...options.harness };
  const executors = new ExecutorRegistry(await namedExecutors({ ...options, harness }));
  const named = await namedPacks(options.packs, options.profile);
  const lacksQueue = delegates && !named.packs.some((pack) => pack.capabilities.some(({ id }) => id === "queue"));
  const added = lacksQueue ? [(await import("@datanet/multi-agent")).queue as Capability] : [];
  const { store, release } = openStore(options.store);
  const composition = await Composition.mount([...capabilities, ...added], named).catch(async (error) => {
    await release();
    throw error;
  });
  const direct = capabilities.map(({ id }) => id);
  const profiles = namedProfiles(options.profile);
  const presets = new Presets({ composition, executors, profiles, capabilities: direct }, options.presets);
  const agents = new Set<Agent>();
  let closing: Promise<void> | undefined;

  async function shutDown(): Promise<void> {
    await Promise.all([...agents].map((agent) => agent.close()));
    await presets.close();
    await composition.dispose();
    await release();
  }
  const close = () => (closing ??= shutDown());

  async function open<Output>(given: AgentOptions<Output>, graph?: GraphInput) {
    const { id = newId(), scope, preset, composeFrom: parent, ...definition } = given;
    if (parent && (preset !== undefined || !agents.has(parent) || !parent.seat)) {
      const message = "composeFrom takes the place of preset, and needs an open agent of this runtime that has one.";
      throw new DataNetError("invalid-config", message);
    }
    if (definition.agents?.length && !composition.isOn("queue")) {
      throw new DataNetError(
        "invalid-config",
        'agents needs the capability "queue". Give the runtime the pack @datanet/multi-agent.',
      );
    }
    const defaults = definition.toolboxes ? undefined : everything(composition, direct);
    const allHaveRoles = !!graph?.nodes?.every((node) => node.kind !== "agent" || ("role" in node && node.role));
    const shared = { store, clock, executors, composition, permissions };
    const opened = await new Agent<Output>({
      id,
      scope,
      graph,
      defaults,
      presets: presets.sourceFor(preset, definition, allHaveRoles, parent?.seat),
      ...shared,
      ...(await lower(definition)),
    }).opened();
    agents.add(opened);
    opened.onClosed = () => void agents.delete(opened);
    return opened;
  }

  async function team<Output>({ network, params, ...options }: TeamOptions<Output>) {
    const preset = typeof network === "string" && /\.json$/i.test(network) ? loadNetworkPreset(network) : network;
    if (preset === undefined) throw new DataNetError("invalid-config", 'A team needs a network, such as "project".');
    return open(options, composition.expandPreset(preset, params).graph);
  }

  return {
    store,
    composition,
    agent: (options = {}) => open(options),
    team,
    presets: () => presets.roster(),
    close,
    [Symbol.asyncDispose]: close,
  };
}
