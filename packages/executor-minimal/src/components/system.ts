import type { StepContext } from "@datanet/core";
import { component } from "@datanet/effect";
import type { LoopComponent, LoopView } from "../loop/view.ts";

/** The agent's instructions and its capabilities' duties. */
export const AGENT_SYSTEM = (step: StepContext) => step.system;

/** A component that reads nothing, and always has this view. */
export const constant = (view: Partial<LoopView>, name?: string): LoopComponent =>
  component(
    () => undefined,
    (state) => state,
    () => ({ view }),
    { ...(name && { name }), reads: [] },
  );

/** Gives the system prompt: by default, the agent's instructions and its capabilities' duties. */
export const system = (parts: string | LoopView["system"] = [AGENT_SYSTEM]): LoopComponent =>
  constant({ system: [parts].flat() }, "system");
