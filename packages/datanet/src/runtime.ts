import { randomBytes } from "node:crypto";
import {
  type ApprovalRequest,
  type Composition,
  DataNetError,
  type GraphInput,
  Permissions,
  parse,
  type Store,
  type WakeOptions,
} from "@datanet/core";
import { unknownId } from "@datanet/core/internal";
import { type NetworkInfo, systemClock } from "@datanet/effect";
import type { Roster } from "@datanet/preset";
import * as z from "zod";
import { Agent } from "./agent.ts";
import { lower, needsQueue } from "./define-agent.ts";
import { layFoundation } from "./foundation.ts";
import { warnOfIdleRules } from "./idle-rules.ts";
import { idOf, KnownAgents, networkPresetOf } from "./known-agents.ts";
import { detailOf, type Listed, type ListOptions, listApprovals, listNetworks } from "./listing.ts";
import { refuseUnknownOptions, SHARED_OPTIONS } from "./option-names.ts";
import type { AgentOptions, RuntimeOptions, Scoped, TeamOptions } from "./options.ts";
import { everything } from "./presets.ts";
import { type Recovered, type RecoverOptions, Recovery } from "./recovery.ts";
import { tracingWitness } from "./tracing/index.ts";

/** A store, capabilities and executors, set up once. */
export interface Runtime extends AsyncDisposable {
  readonly store: Store;
  readonly composition: Composition;
  /** Opens an agent. Unless it names its `toolboxes`, it holds all that no skill grants, and may load any skill. */
  agent<Output = undefined>(options?: AgentOptions<Output>): Promise<Agent<Output>>;
  /** Opens a team. The runtime must have the packs that its network needs. */
  team<Output = undefined>(options: TeamOptions<Output>): Promise<Agent<Output>>;
  /** Opens a stored network as the one of `agents` that it names. */
  open(id: string, options?: Scoped): Promise<Agent>;
  /** Opens a stored network, works until nothing is left to run, and closes it. */
  wake(id: string, options?: Scoped & WakeOptions): Promise<void>;
  /** A page of stored networks, newest first. */
  list(options?: ListOptions): Promise<Listed[]>;
  /** The approvals and questions that wait, in the newest `limit` networks that have any. */
  approvals(options?: Omit<ListOptions, "status">): Promise<ApprovalRequest[]>;
  /** From now on, works on whatever is unfinished or due and has no owner. It does not wait for that work to end. */
  recover(options?: RecoverOptions): Promise<Recovered>;
  /** Starts nothing new, lets the calls in flight be stored, and closes. After `timeoutMs` (25 s) it closes anyway. */
  drain(options?: { timeoutMs?: number | undefined }): Promise<void>;
  /** The roster of agent presets. */
  presets(): Promise<Roster>;
  /** Closes its agents as a crash would, disposes its capabilities, and closes a store that it opened. */
  close(): Promise<void>;
}

/** The default is under the 30 seconds that most supervisors allow. */
const DrainOptions = z.strictObject({ timeoutMs: z.number().nonnegative().default(25_000) });

/** A tenant that is missing from a request must not stand for all tenants. */
function scoped<Options extends Scoped | undefined>(options: Options): Options {
  if (!options || !Object.hasOwn(options, "scope") || options.scope !== undefined) return options;
  throw new DataNetError(
    "invalid-input",
    "The scope is undefined. Give one, or leave the field out to reach every scope.",
  );
}

/** A short id that is easy to type. */
export const newId = () => randomBytes(6).toString("hex");

/** Sets up what agents share. It writes nothing until one of them runs. */
export async function createRuntime(options: RuntimeOptions = {}): Promise<Runtime> {
  refuseUnknownOptions("The runtime", options, ["agents", ...SHARED_OPTIONS]);
  const { agents, permissions } = options;
  parse(Permissions.optional(), permissions, "invalid-config", "The permissions");
  const runtime = await startRuntime(options, Array.isArray(agents) && agents.some((agent) => agent?.agents?.length));
  // Without `agents` the tools are not known yet, and neither are a preset's.
  if (permissions && agents?.length && !agents.some(({ preset }) => preset))
    warnOfIdleRules(permissions, agents, runtime.composition);
  return runtime;
}

/** `delegates` says that an agent hands tasks to `agents` of its own. */
export async function startRuntime(options: RuntimeOptions, delegates: boolean): Promise<Runtime> {
  const { permissions, onApproval, clock = systemClock } = options;
  const known = new KnownAgents(options.agents);
  const { store, executors, composition, presets, direct, dispose } = await layFoundation(options, delegates);
  const agents = new Set<Agent>();
  let recovery: Recovery | undefined;
  let closing: Promise<void> | undefined;
  let isEnding = false;

  function end(how: "drain" | "close") {
    isEnding = true;
    recovery?.stop();
    return Promise.all([...agents].map((agent) => agent[how]()));
  }
  const close = () => (closing ??= end("close").then(dispose));

  async function drain(given = {}): Promise<void> {
    const { timeoutMs } = parse(DrainOptions, given, "invalid-input", "Cannot drain");
    const late = Promise.withResolvers<void>();
    const stopTimer = clock.at(clock.now() + timeoutMs, late.resolve);
    await Promise.race([end("drain"), late.promise]).finally(stopTimer);
    await close();
  }

  function requireOpen(): void {
    if (isEnding) throw new DataNetError("closed", "The runtime is draining or closed, and starts nothing new.");
  }

  async function agent<Output>(given: AgentOptions<Output> = {}, team?: { network: string; graph: GraphInput }) {
    requireOpen();
    const { id = newId(), scope, preset, composeFrom: parent, ...definition } = given;
    if (parent && (preset !== undefined || !agents.has(parent) || !parent.seat)) {
      const message = "composeFrom takes the place of preset, and needs an open agent of this runtime that has one.";
      throw new DataNetError("invalid-config", message);
    }
    known.requireSame(definition);
    if (needsQueue(definition) && !composition.isOn("queue")) {
      throw new DataNetError(
        "invalid-config",
        'agents needs the capability "queue". Give the runtime the pack @datanet/multi-agent.',
      );
    }
    const defaults = definition.toolboxes ? undefined : everything(composition, direct);
    const allHaveRoles = !!team?.graph.nodes?.every((node) => node.kind !== "agent" || ("role" in node && node.role));
    const shared = { store, clock, executors, composition, permissions, onApproval };
    const { name } = definition;
    const configured = Object.values(definition).some((value) => value !== undefined);
    const opened: Agent<Output> = await new Agent<Output>({
      id,
      scope,
      graph: team?.graph,
      definition: name === undefined ? team && { network: team.network, configured } : { name },
      defaults,
      presets: presets.sourceFor(preset, definition, allHaveRoles, parent?.seat),
      onPosted: () => recovery?.nudge(id),
      onRules: (rules) => warnOfIdleRules(rules, [definition], opened.seat?.composition ?? composition),
      witness: await tracingWitness(options.tracing),
      ...shared,
      ...(await lower(definition)),
    }).opened();
    if (isEnding) await opened.close();
    requireOpen();
    agents.add(opened);
    opened.onClosed = () => void agents.delete(opened);
    return opened;
  }

  async function team<Output>({ network, params, ...options }: TeamOptions<Output>) {
    if (network === undefined) {
      const advice = "For an agent that hands tasks to its `agents`, use createAgent.";
      throw new DataNetError("invalid-config", `A team needs a network, such as "project". ${advice}`);
    }
    const preset = networkPresetOf(network);
    return agent(options, { graph: composition.expandPreset(preset, params).graph, network: idOf(preset) });
  }

  const definitionOf = (info: NetworkInfo) => known.of(info.id, detailOf(info), composition);

  async function open(id: string, { scope }: Scoped = {}): Promise<Agent> {
    requireOpen();
    const info = await store.info(parse(z.string(), id, "invalid-input", "The id"));
    if (!info || (scope !== undefined && info.scope !== scope)) throw unknownId(id);
    const { network, params, ...options } = { ...definitionOf(info), id, scope };
    return network === undefined ? agent(options) : team({ ...options, network, params });
  }

  async function wake(id: string, { signal, ...scoped }: Scoped & WakeOptions = {}): Promise<void> {
    const opened = await open(id, scoped);
    await opened.wake({ signal }).finally(() => opened.close());
  }

  return {
    store,
    composition,
    agent: async (options) => agent(scoped(options)),
    team: async (options) => team(scoped(options)),
    open: async (id, options) => open(id, scoped(options)),
    wake: async (id, options) => wake(id, scoped(options)),
    list: async (options) => listNetworks(store, scoped(options)),
    approvals: async (options) => listApprovals(store, clock, scoped(options)),
    async recover(options) {
      requireOpen();
      recovery ??= new Recovery(
        { store, clock, opens: (info) => !!detailOf(info).definition, check: definitionOf, wake },
        options,
      );
      return recovery.sweep();
    },
    drain,
    presets: () => presets.roster(),
    close,
    [Symbol.asyncDispose]: close,
  };
}
