import { Bench, type CreateExecutor } from "./bench.ts";
import { dutyRules } from "./duties.ts";
import { turnRules } from "./turns.ts";

/** One rule of the executor protocol. `run` rejects if the executor breaks it. */
export interface ExecutorRule {
  name: string;
  run(createExecutor: CreateExecutor): Promise<void>;
}

/** What every executor must do, for any test framework to run. Only the model is scripted. */
export const executorContract: readonly ExecutorRule[] = Object.entries({ ...turnRules, ...dutyRules }).map(
  ([name, check]) => ({
    name,
    async run(createExecutor) {
      const bench = new Bench(createExecutor);
      await check(bench).finally(() => bench.close());
    },
  }),
);
