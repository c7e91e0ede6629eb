import { DataNetError, type Driver, type Json, type Log } from "@datanet/effect";
import type { AgentConfig } from "../agent/config.ts";
import type { Budget, Reservation } from "../budget/budget.ts";
import type { Limits } from "../budget/limits.ts";
import type { Scope } from "../capability/capability.ts";
import type { Composition } from "../capability/composition.ts";
import type { Pin } from "../checkpoint/facts.ts";
import type { Guide } from "../events/events.ts";
import type { ToolResult } from "../gate/result.ts";
import type { ToolCall } from "../model/message.ts";
import type { Delta, ModelRequest, Price, ToolDefinition } from "../model/model.ts";
import type { Mail, RunError } from "../run/facts.ts";
import type { NativeTool } from "../tools/native.ts";

/** What the network wants a model to see in its next request, by how often it changes. */
export interface StepContext {
  /** Fixed duties. */
  system: string;
  tools: readonly ToolDefinition[];
  /** Each goes into the history, unless one with its id is there. */
  guides: readonly Guide[];
  /** Goes after the history, and never into it. */
  tail: string;
}

/** What an executor whose agent is code, and not a model, knows about a call. */
export interface CallOptions {
  /** It waits for no call before it, holds up none after it, and the end of its wait wakes the run at once. */
  independent?: boolean;
  /** It may run again after a crash, whatever its tool says. */
  repeatable?: boolean;
  /** How many agents it will create. It is held until the budget has room for them. */
  agents?: number;
}

/** One agent's conversation, and all that its executor may ask of the network. It lasts while the network is open. */
export interface Session {
  /** The name of its log. */
  readonly id: string;
  readonly agent: string;
  /** Whether its agent is the network's root. */
  readonly isRoot: boolean;
  readonly config: AgentConfig;
  /** What is on for its network, which may be more than its process has. */
  readonly composition: Composition;
  /** What a tool of its own sees of the network. */
  readonly scope: Scope;
  readonly log: Log;
  /** Once `outOfTime` fires, give up the model call that is under way and end with `waiting`. */
  readonly budget: Pick<Budget, "deadline" | "outOfTime">;
  /** Folds the session's log into a driver, and keeps it up to date. */
  attach(driver: Pick<Driver, "fold" | "halt">): Promise<() => void>;
  /** Call it before each step. It throws if a capability denies the step. */
  prepare(): Promise<StepContext>;
  /** Says what has just entered the history, by id. Mail is offered again until then. */
  admit(entered: { mail: readonly string[]; guides: readonly string[] }): Promise<void>;
  /** Call it before each model call. With nothing, the budget is spent or the process is stopping: end with `waiting`. It throws if denied. */
  reserve(
    request: ModelRequest,
    estimate: { tokens: number; price: Price | undefined },
  ): Promise<Reservation | undefined>;
  /** Whether to try a failed model call again, given what the executor itself would do. */
  shouldRetry(error: RunError, attempt: number, proposed: boolean): Promise<boolean>;
  /** The gate. Pass a reply's calls in their order, without waiting between them. With nothing, the call is parked. */
  call(call: ToolCall, signal: AbortSignal, options?: CallOptions): Promise<ToolResult | undefined>;
  /** Ends the wait of a parked call that is no longer wanted, and cancels the run that it waits for. */
  withdraw(call: ToolCall): void;
  /** The result of a call that its turn has left open. */
  close(call: ToolCall): ToolResult;
  /** The bytes of an image that a committed fact refers to, as base64. */
  readImage(id: string): Promise<string>;
  /** Shows a piece of a reply to observers. */
  show(delta: Delta): void;
  warn(message: string): void;
  /** Offers the tools of the executor's host, in place of those offered before. Bindings say which the agent holds. */
  equip(tools: readonly NativeTool[]): void;
  /** The modules that capabilities ask the executor's host to load, each with its capability's config as JSON. */
  extensions(): { capability: string; module: string; config: Json }[];
  /** Records that part of the session is kept outside the store. */
  pin(pin: Pin): void;
  /** Tells capabilities that the host has dropped a message of its own before the agent read it. */
  discard(mail: Mail): void;
}

/** One turn: from some input until the agent gives a reply that calls no tool. */
export interface ExecutionRequest {
  /** A repeated id joins or resumes that turn, or gives its result again. */
  id: string;
  session: Session;
  /** The mail that is not admitted yet. */
  input: readonly Mail[];
  /** Fires as the run's cancel is appended, or when the network is closing. Admit no mail after that. */
  signal: AbortSignal;
}

/** How a turn ended, or that it is `waiting`: all that is left of it is parked. */
export type ExecutionResult =
  | { status: "completed"; text: string }
  | { status: "waiting" }
  | { status: "cancelled" }
  | { status: "failed"; error: RunError };

/** Runs agents' turns. One executor serves any number of sessions and networks. */
export interface Executor {
  /** The name by which bindings know it. */
  readonly kind: string;
  /** The default budget of a config that brings this executor. */
  readonly limits?: Limits;
  /** Throws unless it can run an agent with this config, so that a task is refused before it is stored. */
  check?(config: AgentConfig, setting: { composition: Composition }): void;
  /** If it throws, the run halts, and a resume asks again with the same id. */
  run(request: ExecutionRequest): Promise<ExecutionResult>;
  /** Ends the session's open turn, running or not. Resolves once nothing runs and every call has its result. */
  cancel(session: Session): Promise<void>;
  status(session: Session): "running" | "idle";
  /** Offers mail to a running turn. What it does not admit comes with the next request. */
  send(session: Session, mail: Mail): void;
  /** Hears that the wait with this id has closed, in any process, so that a turn that is still running can go on. */
  wake?(session: Session, wait: string): void;
}

/** The turn that an executor is running in a session. */
export interface RunningTurn {
  id: string;
  result: Promise<ExecutionResult>;
}

/** Answers a request that comes while a turn runs: a repeat joins that turn, and any other is refused. */
export function joinTurn(running: RunningTurn, { id, session }: ExecutionRequest): Promise<ExecutionResult> {
  if (running.id === id) return running.result;
  throw new DataNetError("session-busy", `"${session.id}" is in another turn.`);
}
