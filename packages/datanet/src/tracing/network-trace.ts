import {
  type Events,
  messageOf,
  type NetworkState,
  type Run,
  runEnded,
  runParked,
  runRequested,
  runStarted,
  type ToolCall,
} from "@datanet/core";
import type { CreateWitness } from "@datanet/core/internal";
import { type Fact, NETWORK_LOG } from "@datanet/effect";
import type { Context } from "@opentelemetry/api";
import { endCall, RunTrace, startCall } from "./run-trace.ts";
import { type OpenSpan, type OpenTelemetry, type StartSpan, spanStarter } from "./spans.ts";

/** Somebody who awaits work, and the span that they are in. */
interface Caller {
  key: string | undefined;
  context: Context;
}

/** Decides where each run of a network belongs in the tree of spans. */
class NetworkTrace {
  readonly callers = new Set<Caller>();
  /** By agent. A run keeps its span while it waits for others. */
  readonly runs = new Map<string, RunTrace>();
  readonly #start: StartSpan;
  readonly #opening: { readonly state: NetworkState };
  readonly #nowhere: Context;
  /** The spans that asked for the runs that have not started. */
  readonly #causes = new Map<Run, Context>();
  /** The latest run that no other is above. */
  #top: Context | undefined;

  constructor(start: StartSpan, opening: { readonly state: NetworkState }, nowhere: Context) {
    this.#start = start;
    this.#opening = opening;
    this.#nowhere = nowhere;
  }

  fold(fact: Fact): void {
    const { state } = this.#opening;
    const agent = fact.log === NETWORK_LOG ? (fact.data as { agent?: string })?.agent : state.agentOfSession(fact.log);
    if (typeof agent !== "string") return;
    if (runRequested.is(fact)) {
      const { id, from, parent } = fact.data;
      const run = state.work(agent)?.runs.get(id);
      const asker = [from ?? [], state.managersOf(agent)].flat().find((each) => this.runs.get(each)?.run.id === parent);
      const cause = parent !== undefined && this.runs.get(asker ?? "")?.cause;
      if (run && cause) this.#causes.set(run, cause);
    } else if (runStarted.is(fact)) this.#traceOf(agent);
    else if (runEnded.is(fact)) this.#end(agent, fact.data.id);
    else if (runParked.is(fact)) this.rest();
    else this.runs.get(agent)?.fold(fact);
  }

  /** Once nobody awaits the network it may be days until a parked run goes on, so its span ends now. */
  rest(): void {
    if (this.callers.size > 0) return;
    for (const [agent, { run }] of this.runs) if (run.parked) this.#end(agent, run.id);
    this.#causes.clear();
    this.#top = undefined;
  }

  close(): void {
    for (const [agent, { run }] of this.runs) this.#end(agent, run.id);
  }

  /** The span of a call that is about to run. */
  spanOf(agent: string, call: ToolCall, detached: boolean): OpenSpan | undefined {
    const trace = this.runs.get(agent);
    return detached ? startCall(this.#start, trace?.span.context ?? this.#callerOf(), call) : trace?.spanOf(call);
  }

  #end(agent: string, id: string): void {
    const trace = this.runs.get(agent);
    if (trace?.run.id !== id) return;
    this.runs.delete(agent);
    trace.end();
  }

  #traceOf(agent: string | undefined): RunTrace | undefined {
    const { state } = this.#opening;
    const run = agent === undefined ? undefined : state.work(agent)?.queue[0];
    if (!run) return undefined;
    const known = this.runs.get(run.agent);
    if (known?.run.id === run.id) return known;
    if (known) this.#end(run.agent, known.run.id);
    const above = this.#causes.get(run) ?? this.#above(run);
    const trace = new RunTrace(this.#start, state, run, above ?? this.#callerOf(run.id));
    if (!above) this.#top = trace.span.context;
    this.#causes.delete(run);
    this.runs.set(run.agent, trace);
    return trace;
  }

  /** A manager that still waits from another process gets a span here too, so that its team is one tree again. */
  #above({ agent, parent, input }: Run): Context | undefined {
    const isUsers = parent === undefined && input !== undefined;
    if (isUsers) return undefined;
    for (const manager of this.#opening.state.managersOf(agent)) {
      const trace = this.#traceOf(manager);
      if (trace) return trace.span.context;
    }
    return this.#top;
  }

  /** Somebody who awaits another run has nothing to do with this one. */
  #callerOf(key?: string): Context {
    const awaiting = (wanted: string | undefined) => this.callers.values().find((caller) => caller.key === wanted);
    return (awaiting(key) ?? awaiting(undefined))?.context ?? this.#nowhere;
  }
}

/** Traces each opening of a network. A fault in tracing goes to OpenTelemetry's diagnostics, and the work goes on. */
export const witnessOf =
  (api: OpenTelemetry, withContent: boolean): CreateWitness =>
  (id, opening) => {
    const trace = new NetworkTrace(spanStarter(api, id, withContent), opening, api.ROOT_CONTEXT);
    function safely<Value>(work: () => Value): Value | undefined {
      try {
        return work();
      } catch (error) {
        api.diag.error(`DataNet could not make a span: ${messageOf(error)}`);
        return undefined;
      }
    }
    return {
      awaited(key) {
        const caller = { key, context: api.context.active() };
        trace.callers.add(caller);
        return () => safely(() => trace.callers.delete(caller) && trace.rest());
      },
      appended: (fact) => safely(() => trace.fold(fact)),
      heard: (name, agent, event) =>
        safely(() => {
          const chats = trace.runs.get(agent)?.chats;
          if (name === "agent/request") chats?.expect((event as Events["agent/request"]).request);
          else if (name === "agent/request-error") chats?.fail((event as Events["agent/request-error"]).error);
        }),
      async running(agent, call, run, detached = false) {
        const span = safely(() => trace.spanOf(agent, call, detached));
        const result = await (span ? api.context.with(span.context, run) : run());
        if (span && detached) safely(() => endCall(span, result));
        return result;
      },
      closed: () => safely(() => trace.close()),
    };
  };
