import {
  type AgentConfig,
  callSettled,
  modelReplied,
  type NetworkState,
  type Run,
  type RunError,
  type ToolCall,
  type ToolResult,
} from "@datanet/core";
import { callAdmitted, notedText } from "@datanet/core/internal";
import type { Fact } from "@datanet/effect";
import type { Context } from "@opentelemetry/api";
import { callIdOf, inputContent, jsonOf, modelAttributes, outputContent } from "./attributes.ts";
import { Chats } from "./chats.ts";
import type { OpenSpan, StartSpan } from "./spans.ts";

/** Begins the span of a tool call. */
export function startCall(start: StartSpan, parent: Context, call: ToolCall): OpenSpan {
  const span = start("execute_tool", call.name, parent, {
    "gen_ai.tool.name": call.name,
    "gen_ai.tool.call.id": callIdOf(call),
    "gen_ai.tool.type": "function",
  });
  span.set({}, () => ({ "gen_ai.tool.call.arguments": jsonOf(call.input) }));
  return span;
}

/** Ends the span of a tool call with its result. */
export function endCall(span: OpenSpan, { text, error, images }: ToolResult): void {
  if (error === undefined) span.set({}, () => ({ "gen_ai.tool.call.result": jsonOf(notedText({ text, images })) }));
  span.end(error === undefined ? undefined : { code: error, message: text });
}

/** The spans of one run, for as long as this process goes on with it. */
export class RunTrace {
  readonly run: Run;
  readonly span: OpenSpan;
  readonly chats: Chats;
  readonly #start: StartSpan;
  readonly #state: NetworkState;
  /** The calls that have no result, by key. */
  readonly #calls = new Map<string, { call: ToolCall; span?: OpenSpan }>();
  /** The call that was admitted last. One that changes the network does so at once. */
  #latest: OpenSpan | undefined;

  constructor(start: StartSpan, state: NetworkState, run: Run, parent: Context) {
    const { agent, id, input } = run;
    const config: AgentConfig = state.lacksRole(agent) ? {} : state.configOf(agent);
    const name = state.agent(agent)?.role ?? config.name;
    const model = typeof config.model === "object" ? config.model : { id: config.model ?? "" };
    this.run = run;
    this.#start = start;
    this.#state = state;
    this.span = start("invoke_agent", name ?? "", parent, {
      "gen_ai.agent.name": name,
      "gen_ai.agent.description": config.description,
      "gen_ai.request.model": modelAttributes(model.id)["gen_ai.request.model"] || undefined,
      // The conventions keep `gen_ai.agent.id` for an agent that a service hosts.
      "datanet.agent.id": agent,
      "datanet.run.id": id,
    });
    if (input !== undefined) this.span.set({}, () => inputContent([{ role: "user", text: input, images: run.images }]));
    this.chats = new Chats(start, this.span, model);
  }

  /** Where a run belongs that this one has just asked for. */
  get cause(): Context {
    return (this.#latest ?? this.span).context;
  }

  fold(fact: Fact): void {
    this.chats.fold(fact);
    if (modelReplied.is(fact)) for (const call of fact.data.calls) this.#calls.set(call.key, { call });
    else if (callAdmitted.is(fact)) this.#latest = this.#spanOfKey(fact.data.call);
    else if (callSettled.is(fact)) {
      const span = this.#spanOfKey(fact.data.call);
      if (span) endCall(span, fact.data);
      if (span === this.#latest) this.#latest = undefined;
      this.#calls.delete(fact.data.call);
    }
  }

  /** A call's span, begun now if it has none. */
  spanOf(call: ToolCall): OpenSpan {
    const span = this.#calls.get(call.key)?.span ?? startCall(this.#start, this.span.context, call);
    this.#calls.set(call.key, { call, span });
    return span;
  }

  /** A call that another process began is known here only by what it waited for. */
  #spanOfKey(key: string): OpenSpan | undefined {
    const { approval, wait = approval } = this.#state.call(this.run.agent, key);
    const call = this.#calls.get(key)?.call ?? (wait && { key, name: wait.tool, input: wait.input });
    return call && this.spanOf(call);
  }

  /** Ends all that is open. A run that has no ending is waiting, halted, or cut off with its network. */
  end(): void {
    const { ending, halt, parked } = this.run;
    const status = ending?.status ?? (halt ? "failed" : parked ? "waiting" : "interrupted");
    const cutOff: RunError = { code: halt?.code ?? status, message: "The run stopped first." };
    this.chats.end(cutOff);
    for (const { span } of this.#calls.values()) span?.end(status === "waiting" ? undefined : cutOff);
    this.span.set({ "datanet.run.status": status }, () =>
      ending?.text ? outputContent({ text: ending.text, calls: [] }) : {},
    );
    this.span.end(ending ? ending.error : halt);
  }
}
