import { DataNetError, type Json } from "@datanet/effect";
import type * as z from "zod";

/** What a tool's `run` gets besides its input. */
export interface ToolContext {
  /** The JSON given with the turn, hidden from the model. */
  context: Json | undefined;
  /** The same for every run of one call and different for every other call: hand it to idempotent services. */
  callKey: string;
  signal: AbortSignal;
}

/** A tool. Declare one with {@link defineTool}. */
export interface Tool<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /**
   * `read` runs beside other reads and runs again after a crash. `idempotent` runs again with the same call key.
   * `once`, the default, never runs twice.
   */
  effect?: "read" | "idempotent" | "once";
  /** Asks a person before the call runs. */
  approval?: boolean | { ask(input: Input): boolean }["ask"];
  /** What the person who approves is shown besides the arguments, such as a diff. It must change nothing. */
  preview?(input: Input): string | Promise<string>;
  /**
   * How much of a call the rule `name:pattern` covers. A rule that allows needs the `whole` call, and one that asks
   * or denies needs only a `part`.
   */
  match?(pattern: string, input: Input): "whole" | "part" | undefined;
  /** A string goes to the model as it is and anything else as JSON. So does the message of a thrown error. */
  run?(input: Input, context: ToolContext): unknown;
  /** In place of `run`: the call waits until a value of this shape is given from outside. */
  answer?: z.ZodType;
}

/** Declares a tool, and refuses one that a provider would. */
export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  if (!/^[a-zA-Z0-9_-]{1,64}$/.test(tool.name)) throw new DataNetError("invalid-tool", `bad tool name "${tool.name}"`);
  return tool;
}
