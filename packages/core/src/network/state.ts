import { type Component, DataNetError, type Tree } from "@datanet/effect";
import { type Account, ledger, noUsage } from "../budget/ledger.ts";
import { type Binding, bindings } from "../executor/registry.ts";
import { type CallRecord, callName, calls } from "../gate/calls.ts";
import { type AgentNode, graph, isAgent, type Node } from "../graph/nodes.ts";
import type { Usage } from "../run/facts.ts";
import { type Work, work } from "../run/work.ts";
import { openWaits, type Verdict, verdicts, type Wait } from "../wait/waits.ts";
import { type Header, header } from "./header.ts";
import type { Live } from "./live.ts";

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
];

/** A network as its log has it now. It only reads. */
export class NetworkState {
  readonly id: string;
  readonly #tree: Tree<object, Live>;

  constructor(id: string, tree: Tree<object, Live>) {
    this.id = id;
    this.#tree = tree;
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

  node(id: string): Node | undefined {
    return this.#tree.state(graph).nodes.get(id);
  }

  agent(id: string): AgentNode | undefined {
    const node = this.node(id);
    return isAgent(node) ? node : undefined;
  }

  /** Nearest first. */
  managersOf(agent: string): string[] {
    const manager = this.agent(agent)?.value.manager;
    return manager === undefined ? [] : [manager, ...this.managersOf(manager)];
  }

  /** Each comes after its manager. */
  descendantsOf(agent: string): string[] {
    const reports = this.#tree.state(graph).reports.get(agent) ?? [];
    return [...reports].flatMap((report) => [report, ...this.descendantsOf(report)]);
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
    const waitsOf = Map.groupBy(this.waits(), (wait) => wait.agent);
    const paths = new Map(targets.map((target) => [target, [agent, target]]));
    for (const [waiter, path] of paths) {
      if (waiter === agent)
        throw new DataNetError("wait-cycle", `That wait would never end: ${path.join(" waits for ")}.`);
      for (const next of waitsOf.get(waiter)?.flatMap((wait) => wait.for ?? []) ?? []) {
        if (!paths.has(next)) paths.set(next, [...path, next]);
      }
    }
  }
}
