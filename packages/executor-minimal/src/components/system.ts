import { component } from "@datanet/effect";
import type { LoopComponent, LoopView } from "../loop/view.ts";

/** Gives the system prompt: by default, the agent's instructions and its capabilities' duties. */
export const system = (parts: LoopView["system"] = [(step) => step.system]): LoopComponent =>
  component(
    () => undefined,
    (state) => state,
    () => ({ view: { system: parts } }),
    { name: "system", reads: [] },
  );
