import { type Component, DataNetError, type Draft, type Tree } from "@datanet/effect";
import { AccessControl } from "../access/access.ts";
import type { AgentConfig } from "../agent/config.ts";
import { configFor } from "../agent/resolve.ts";
import { type Account, ledger, noUsage } from "../budget/ledger.ts";
import { type Limits, override, withDefaults } from "../budget/limits.ts";
import type { Composition } from "../capability/composition.ts";
import { type Pin, pins } from "../checkpoint/facts.ts";
import { type Binding, bindings } from "../executor/registry.ts";
import { type CallRecord, callName, calls } from "../gate/calls.ts";
import { Change, planChange } from "../graph/change.ts";
import { type Graph, graph, type Vertex } from "../graph/graph.ts";
import { type AgentNode, type AnyNode, type GraphJson, isAgent } from "../graph/shapes.ts";
import { choices } from "../input/choices.ts";
import { parse } from "../input/parse.ts";
import { cancelFacts } from "../run/cancel.ts";
import type { Usage } from "../run/facts.ts";
import { lingering } from "../run/linger.ts";
import { stirred } from "../run/stirred.ts";
import { type Work, work } from "../run/work.ts";
import { type Toolset, toolsetOf } from "../tools/toolset.ts";
import { openWaits, type Verdict, verdicts, type Wait } from "../wait/waits.ts";
import { type Header, header } from "./header.ts";
import type { Live, LiveOptions } from "./live.ts";

/** The components that every network's log has. */
export const CORE_COMPONENTS: readonly Component<object, Live>[] = [
  header,
  graph,
  bindings,
  work,
  openWaits,
  verdicts,
  calls,
  ledger,
  lingering,
  stirred,
  pins,
];

/** Where an agent stands. It is `waiting` for other agents, and `blocked` until a person acts. */
export type Standing = "working" | "waiting" | "blocked" | "idle" | "stopped" | "failed";

interface Resolved {
  version: number;
  isRoot: boolean;
  config: AgentConfig;
  /** The limits under these limits of a run. */
  limits?: Limits;
  ofRun?: Limits | undefined;
}

type Definitions = Pick<LiveOptions, "id" | "composition" | "agent" | "defaults" | "roles">;

/** A network as its log has it now. It only reads. */
export class NetworkState {
  readonly id: string;
  readonly graph: Graph;
  readonly access: AccessControl;
  /** The capabilities, tools, roles and node kinds that this process has. */
  readonly composition: Composition;
  readonly #tree: Tree<object, Live>;
  readonly #options: Definitions;
  readonly #configs = new WeakMap<AgentNode, Resolved>();

  constructor(tree: Tree<object, Live>, options: Definitions) {
    this.id = options.id;
    this.graph = tree.state(graph);
    this.access = new AccessControl(this.graph);
    this.composition = options.composition;
    this.#tree = tree;
    this.#options = options;
  }

  get header(): Readonly<Header> {
    return this.#tree.state(header);
  }

  /** Absent until the network has its first fact. */
  get uid(): string | undefined {
    return this.header.uid;
  }

  /** The agent that the user talks to. */
  get root(): string | undefined {
    return this.header.root;
  }

  node(id: string): AnyNode | undefined {
    return this.graph.vertices.get(id)?.node;
  }

  /** A node with its version. The error for an unknown one lists others, so it is not for an agent to see. */
  vertex(id: string): Vertex {
    const vertex = this.graph.vertices.get(id);
    if (vertex) return vertex;
    throw new DataNetError("unknown-node", `There is no node "${id}". ${choices(id, this.graph.vertices.keys())}`);
  }

  /** The graph alone, in the form that a network preset has. */
  toGraph(): GraphJson {
    return { ...(this.root !== undefined && { root: this.root }), ...this.graph.toJSON() };
  }

  /** The facts that make a change to the graph, within the rights of the agent `by`. It throws if that is refused. */
  plan(change: Change, by: string | undefined): Draft[] {
    return planChange(this, parse(Change, change, "invalid-change", "The change"), by);
  }

  agent(id: string): AgentNode | undefined {
    const node = this.node(id);
    return isAgent(node) ? node : undefined;
  }

  /** Nearest first. */
  managersOf(agent: string): string[] {
    const manager = this.agent(agent)?.manager;
    return manager === undefined ? [] : [manager, ...this.managersOf(manager)];
  }

  /** Each comes after its manager. */
  descendantsOf(agent: string): string[] {
    const reports = this.graph.reports.get(agent) ?? [];
    return [...reports].flatMap((report) => [report, ...this.descendantsOf(report)]);
  }

  /** Whether `agent` is below `manager`, at any depth. */
  manages(manager: string, agent: string): boolean {
    return this.managersOf(agent).includes(manager);
  }

  /** The agents at any depth below this one that are not idle, in no fixed order. The idle ones cost nothing. */
  *activeBelow(agent: string): Generator<string> {
    const candidates = this.#tree.state(stirred).below.get(agent);
    for (const id of candidates ?? []) {
      if (this.agent(id) && this.standingOf(id) !== "idle") yield id;
      else candidates?.delete(id);
    }
  }

  /** An agent below this one that has work, if any has. */
  busyBelow(agent: string): string | undefined {
    return this.activeBelow(agent).find((id) => this.work(id)?.queue.length || this.work(id)?.wake);
  }

  standingOf(agent: string): Standing {
    const { queue: [run] = [], latest, wake, waits } = this.work(agent) ?? {};
    if (run?.cancelled) return "stopped";
    if (run?.parked)
      return run.halt || !(run.lingers || waits?.size) || waits?.values().some(({ kind }) => kind !== "network")
        ? "blocked"
        : "waiting";
    if (run || wake) return "working";
    return ({ completed: "idle", cancelled: "stopped", failed: "failed" } as const)[
      latest?.ending?.status ?? "completed"
    ];
  }

  /** The facts that cancel one run of an agent, or all of them, with all that is being done below it. */
  planCancel(agent: string, run?: string): Draft[] {
    return cancelFacts(this, agent, run);
  }

  #role(role: string): AgentConfig | undefined {
    const { roles = {} } = this.#options;
    return Object.hasOwn(roles, role) ? roles[role] : this.composition.roles.get(role);
  }

  /** Whether an agent's role is off or undefined here. It then has no config, and holds no tools. */
  lacksRole(agent: string): boolean {
    const role = this.agent(agent)?.role;
    return role !== undefined && !this.#role(role);
  }

  /** The config of a role. `agent` is only for the error. */
  roleConfig(role: string, agent: string): AgentConfig {
    const { roles = {} } = this.#options;
    const config = this.#role(role);
    if (config) return config;
    const valid = choices(role, [...Object.keys(roles), ...this.composition.roles.keys()]);
    throw new DataNetError("unknown-role", `"${agent}" has the role "${role}", which is not defined here. ${valid}`);
  }

  /** An agent's role's config, or with none the host's, with its own instructions added. */
  configOf(agent: string): AgentConfig {
    return this.#resolved(agent).config;
  }

  /** A node is replaced when it changes, so what follows from it is worked out once. */
  #resolved(agent: string): Resolved {
    const node = this.agent(agent);
    const { version } = this.composition;
    const isRoot = agent === this.root;
    const known = node && this.#configs.get(node);
    if (known?.version === version && known.isRoot === isRoot) return known;
    const role = node?.role === undefined ? undefined : this.roleConfig(node.role, agent);
    const { agent: host = {}, defaults } = this.#options;
    const resolved = {
      version,
      isRoot,
      config: configFor(node, role, role || !defaults ? host : { ...defaults, ...host }, isRoot),
    };
    if (node) this.#configs.set(node, resolved);
    return resolved;
  }

  /** The tools that an agent may call now. */
  toolsOf(agent: string): Toolset {
    if (this.lacksRole(agent)) return new Map();
    return toolsetOf(this.composition, this.configOf(agent), {
      only: this.binding(agent)?.tools,
      grants: this.grants(agent),
    });
  }

  /** An agent's own limits now: its run's, over its node's, over its config's. Its managers' hold as well. */
  limitsOf(agent: string): Readonly<Limits> {
    const [resolved, ofRun] = [this.#resolved(agent), this.work(agent)?.latest?.limits];
    if (resolved.limits && resolved.ofRun === ofRun) return resolved.limits;
    const node = this.agent(agent);
    const limits = override(override(resolved.config.limits, node?.limits), ofRun);
    resolved.ofRun = ofRun;
    resolved.limits = node?.manager === undefined ? withDefaults(limits) : limits;
    return resolved.limits;
  }

  binding(agent: string): Binding | undefined {
    return this.#tree.state(bindings).ofAgent.get(agent);
  }

  agentOfSession(session: string): string | undefined {
    return this.#tree.state(bindings).agentOf.get(session);
  }

  /** The toolboxes that an agent has been granted. */
  grants(agent: string): readonly string[] | undefined {
    return this.#tree.state(bindings).grants.get(agent);
  }

  /** An agent's runs and mail. */
  work(agent: string): Work | undefined {
    return this.#tree.state(work).get(agent);
  }

  /** The runs and mail of every agent that has had any, also of those that were removed. */
  everyWork(): IteratorObject<Work> {
    return this.#tree.state(work).values();
  }

  /** What the network holds that pruning must keep. */
  get pins(): Pin[] {
    return [...this.#tree.state(pins).values()];
  }

  /** What an agent alone has spent, over all its tasks. */
  spentBy(agent: string): Usage {
    return { ...(this.account(agent)?.own ?? noUsage()) };
  }

  account(agent: string): Account | undefined {
    return this.#tree.state(ledger).get(agent);
  }

  /** What an agent and those below it have spent on its latest task. */
  usage(agent: string): Usage {
    return { ...(this.account(agent)?.spent ?? noUsage()) };
  }

  call(agent: string, call: string): CallRecord {
    return this.#tree.state(calls).get(callName(agent, call)) ?? {};
  }

  /** The open waits of every agent, oldest first. */
  waits(): Wait[] {
    return [...this.#tree.state(openWaits).values()];
  }

  /** A wait, while it is open. */
  wait(id: string): Wait | undefined {
    return this.#tree.state(openWaits).get(id);
  }

  /** How a wait ended, once it has. */
  verdict(id: string): Verdict | undefined {
    return this.#tree.state(verdicts).get(id);
  }

  /** Throws if one of `targets` is `agent`, or waits for it through any number of others. */
  refuseCycle(agent: string, targets: readonly string[]): void {
    const paths = new Map(targets.map((target) => [target, [agent, target]]));
    for (const [waiter, path] of paths) {
      if (waiter === agent)
        throw new DataNetError("wait-cycle", `That wait would never end: ${path.join(" waits for ")}.`);
      for (const next of this.work(waiter)
        ?.waits.values()
        .flatMap((wait) => wait.for ?? []) ?? []) {
        if (!paths.has(next)) paths.set(next, [...path, next]);
      }
    }
  }
}
