import { randomBytes } from "node:crypto";
import {
  type AgentConfig,
  type Capability,
  Composition,
  type Executor,
  ExecutorRegistry,
  type Pack,
  type Permissions,
  type ProfileSource,
  type Store,
} from "@datanet/core";
import type { Clock } from "@datanet/effect";
import { Agent } from "./agent.ts";
import { namedExecutors, namedPacks } from "./environment.ts";
import { openStore } from "./stores.ts";

/** What any number of agents can share. */
export interface RuntimeOptions {
  /** A path, or a store such as `memoryStore()`. By default `DATANET_STORE`, or else `.datanet/store.db`. */
  store?: string | Store | undefined;
  capabilities?: readonly Capability[] | undefined;
  /** Packs, or their folders or package names. Those in `DATANET_COMPONENT_ROOT` are added. */
  packs?: readonly (Pack | string)[] | undefined;
  /** Which components are on, and their config: values or files. It overrides `DATANET_COMPONENT_PROFILE`. */
  profile?: ProfileSource | readonly ProfileSource[] | undefined;
  /** The first is the default. Those in `DATANET_EXECUTORS` are added, or without it the built-in loop. */
  executors?: readonly Executor[] | undefined;
  /** Rules for every task. A task's own come first. */
  permissions?: Permissions | undefined;
  clock?: Clock | undefined;
}

/** An agent's config, and which conversation it is. */
export interface AgentOptions<Output = unknown> extends AgentConfig<Output> {
  /** The same id opens the same conversation, in any process. By default it is a new one. */
  id?: string | undefined;
  /** Stored with a new conversation, to list it by. */
  scope?: string | undefined;
}

/** A store, capabilities and executors, set up once. */
export interface Runtime extends AsyncDisposable {
  readonly store: Store;
  readonly composition: Composition;
  /** Opens an agent. Unless it names its `toolboxes`, it holds all that no skill grants, and may load any skill. */
  agent<Output = undefined>(options?: AgentOptions<Output>): Promise<Agent<Output>>;
  /** Closes its agents, disposes its capabilities, and closes a store that it opened. */
  close(): Promise<void>;
}

/** A short id that is easy to type. */
export const newId = () => randomBytes(6).toString("hex");

/** Sets up what agents share. It writes nothing until one of them runs. */
export async function createRuntime(options: RuntimeOptions = {}): Promise<Runtime> {
  const { capabilities = [], permissions, clock } = options;
  const executors = new ExecutorRegistry(await namedExecutors(options.executors));
  const named = await namedPacks(options.packs, options.profile);
  const { store, release } = openStore(options.store);
  const composition = await Composition.mount(capabilities, named).catch(async (error) => {
    await release();
    throw error;
  });
  const agents = new Set<Agent>();
  let closing: Promise<void> | undefined;

  async function shutDown(): Promise<void> {
    await Promise.all([...agents].map((agent) => agent.close()));
    await composition.dispose();
    await release();
  }
  const close = () => (closing ??= shutDown());

  async function agent<Output>({ id = newId(), scope, ...config }: AgentOptions<Output> = {}): Promise<Agent<Output>> {
    if (!config.toolboxes) {
      const offered = named.packs.flatMap((pack): readonly { id: string }[] =>
        pack.toolboxes.length > 0 ? pack.toolboxes : pack.capabilities,
      );
      const granted = [...composition.skills.values()].flatMap(({ toolboxes = [] }) => toolboxes);
      config.toolboxes = [...capabilities, ...offered].map(({ id }) => id).filter((id) => !granted.includes(id));
      config.skills ??= ["*"];
    }
    const opened = await new Agent<Output>({
      id,
      scope,
      store,
      clock,
      executors,
      composition,
      permissions,
      agent: config,
    }).opened();
    agents.add(opened);
    opened.onClosed = () => void agents.delete(opened);
    return opened;
  }

  return { store, composition, agent, close, [Symbol.asyncDispose]: close };
}

/** Opens one agent, on a runtime of its own. */
export async function createAgent<Output = undefined>(
  options: AgentOptions<Output> & RuntimeOptions = {},
): Promise<Agent<Output>> {
  const { store, capabilities, packs, profile, executors, permissions, clock, ...config } = options;
  const runtime = await createRuntime({ store, capabilities, packs, profile, executors, permissions, clock });
  try {
    const agent = await runtime.agent(config);
    agent.onClosed = runtime.close;
    return agent;
  } catch (error) {
    await runtime.close();
    throw error;
  }
}
