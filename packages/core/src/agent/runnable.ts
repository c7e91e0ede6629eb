import type { Composition } from "../capability/composition.ts";
import type { AgentConfig } from "./config.ts";

interface Checker {
  check?(config: AgentConfig, setting: { composition: Composition }): void;
}

/** Throws unless an executor can run a config. Its recipe may name host components that only this composition has. */
export const checkRunnable = (executor: Checker, config: AgentConfig, composition: Composition): void =>
  executor.check?.(config, { composition });
