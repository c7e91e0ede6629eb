import type { Draft, Tree } from "@datanet/effect";
import { type Account, ledger, noUsage } from "../budget/ledger.ts";
import type { Limits } from "../budget/limits.ts";
import { type Pin, pins } from "../checkpoint/facts.ts";
import { type Binding, bindings } from "../executor/registry.ts";
import { type CallRecord, callName, calls } from "../gate/calls.ts";
import type { Permissions } from "../gate/permissions.ts";
import { Change, planChange } from "../graph/change.ts";
import { graph } from "../graph/graph.ts";
import { parse } from "../input/parse.ts";
import { active } from "../run/active.ts";
import { cancelFacts } from "../run/cancel.ts";
import { refuseCycle } from "../run/cycle.ts";
import type { Usage } from "../run/facts.ts";
import { type Standing, standingOf } from "../run/standing.ts";
import { type Work, work } from "../run/work.ts";
import { type Toolset, toolsetOf } from "../tools/toolset.ts";
import { type DetachedCall, detached } from "../wait/detached.ts";
import { openWaits, type Verdict, verdicts, type Wait } from "../wait/waits.ts";
import { header } from "./header.ts";
import { type Incident, incidents } from "./incident.ts";
import type { Live } from "./live.ts";
import { type Definitions, Structure } from "./structure.ts";

/** A network as its log has it now. It only reads. */
export class NetworkState extends Structure {
  readonly #tree: Tree<object, Live>;
  readonly #permissions: Permissions | undefined;

  constructor(tree: Tree<object, Live>, definitions: Definitions) {
    super(tree.state(graph), tree.state(header), definitions);
    this.#tree = tree;
    this.#permissions = definitions.permissions;
  }

  /** The facts that make a change to the graph, within the rights of the agent `by`. It throws if that is refused. */
  plan(change: Change, by: string | undefined): Draft[] {
    return planChange(this, parse(Change, change, "invalid-change", "The change"), by);
  }

  /** The agents at any depth below this one that are not idle, in no fixed order. The idle ones cost nothing. */
  *activeBelow(agent: string): Generator<string> {
    const candidates = this.#tree.state(active).below.get(agent);
    for (const id of candidates ?? []) {
      if (this.agent(id) && this.standingOf(id) !== "idle") yield id;
      else candidates?.delete(id);
    }
  }

  /** An agent below this one that has work, if any has. */
  busyBelow(agent: string): string | undefined {
    return this.activeBelow(agent).find((id) => this.isBusy(id));
  }

  standingOf(agent: string): Standing {
    return standingOf(this.work(agent));
  }

  /** Whether an agent has a run, or mail that is about to start one. */
  isBusy(agent: string): boolean {
    const { queue, wake } = this.work(agent) ?? {};
    return !!(queue?.length || wake);
  }

  /** The facts that cancel one run of an agent, or all of them, with all that is being done below it. */
  planCancel(agent: string, run?: string): Draft[] {
    return cancelFacts(this, agent, run);
  }

  /** The tools that an agent may call now. */
  toolsOf(agent: string): Toolset {
    if (this.lacksRole(agent)) return new Map();
    return toolsetOf(this.composition, this.configOf(agent), {
      only: this.binding(agent)?.tools,
      grants: this.grants(agent),
    });
  }

  /** Whether a tool's id stands, for this agent, for a tool of its executor's host. */
  isNative(agent: string, tool: string): boolean {
    return !!this.composition.bindings.get(tool)?.native?.[this.binding(agent)?.executor ?? ""];
  }

  /** An agent's own limits now: its run's, over its node's, over its config's. Its managers' hold as well. */
  limitsOf(agent: string): Readonly<Limits> {
    return this.limitsUnder(agent, this.work(agent)?.latest?.limits);
  }

  /** The rules over an agent's calls. Those of the topmost manager's task come first, and the network's own last. */
  permissionsOf(agent: string): Permissions[] {
    const own = this.#permissions ?? this.header.rules;
    const layers = own ? [own] : [];
    for (let id: string | undefined = agent; id !== undefined; id = this.agent(id)?.manager) {
      const ofTask = this.work(id)?.latest?.permissions;
      if (ofTask) layers.unshift(ofTask);
    }
    return layers;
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

  /** What its agents could not put right, oldest first. */
  get incidents(): Incident[] {
    const { raised, before } = this.#tree.state(incidents);
    const earlier = before?.get(this.root ?? "") ?? 0;
    return raised.map((incident, index) => ({ ...incident, current: index >= earlier }));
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

  /** What a call is known by in every network, from the key that it has in its session. */
  callKey(agent: string, call: string): string {
    return `${this.uid}:${agent}:${call}`;
  }

  call(agent: string, call: string): CallRecord {
    return this.#tree.state(calls).get(callName(agent, call)) ?? {};
  }

  /** The open waits of every agent, oldest first. */
  waits(): Wait[] {
    return [...this.#tree.state(openWaits).values()];
  }

  get hasWaits(): boolean {
    return this.#tree.state(openWaits).size > 0;
  }

  /** A wait, while it is open. */
  wait(id: string): Wait | undefined {
    return this.#tree.state(openWaits).get(id);
  }

  /** A detached call that has no outcome yet, by the id of its approval. */
  detachedCall(id: string): DetachedCall | undefined {
    return this.#tree.state(detached).get(id);
  }

  /** All such calls of an agent, oldest first. */
  detachedCalls(agent: string): DetachedCall[] {
    const calls = this.#tree.state(detached);
    return calls.size === 0 ? [] : [...calls.values()].filter(({ wait }) => wait.agent === agent);
  }

  /** How a wait ended, once it has. */
  verdict(id: string): Verdict | undefined {
    return this.#tree.state(verdicts).get(id);
  }

  /** Throws if one of `targets` is `agent`, or waits for it through any number of others. */
  refuseCycle(agent: string, targets: readonly string[]): void {
    refuseCycle(this, agent, targets);
  }
}
