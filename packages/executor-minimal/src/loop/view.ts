import type { Mail, Model, RunError, Session, StepContext, ToolDefinition } from "@datanet/core";
import type { ActionContext, Component } from "@datanet/effect";
import type { Fill } from "./facts.ts";
import type { History } from "./history.ts";
import type { Prompt } from "./prompt.ts";

/** What the components of a loop tell each other. A function stands for a part that the network gives at each step. */
export interface LoopView {
  system: (string | ((step: StepContext) => string))[];
  tools: (ToolDefinition | ((step: StepContext) => readonly ToolDefinition[]))[];
  tail: string[];
  /** Ends the turn in place of the next request. */
  stop: RunError;
  /** Whether to compact before a request of this size, or after one that has overflowed. */
  compacts(history: History, fill: Fill, overflowed: boolean): boolean;
  prompt: Prompt;
  /** Leaves new mail for another loop to take in. */
  leavesMail: boolean;
  /** The job of a built-in component, of which one loop can have only one. */
  duty: "tools" | "compact" | "infer";
}

/** Where the services hold the model. It is not exported, so that a host's component cannot skip the budget. */
export const MODEL = Symbol("model");

/** What a loop's actions may use. */
export interface LoopServices {
  readonly session: Session;
  /** The mail that is not in the history yet. */
  readonly inbox: Mail[];
  /** The namespace of the running action. */
  readonly namespace: string;
  /** Throws if the agent has none. */
  [MODEL](): Model;
}

/** A component of a loop. */
export type LoopComponent = Component<LoopView, LoopServices>;

/** What a loop's running action may use. */
export type LoopContext = ActionContext<LoopView, LoopServices>;
