export { manualClock } from "@datanet/effect/testing";
export type { CreateExecutor } from "./executor-contract/bench.ts";
export { type ExecutorRule, executorContract } from "./executor-contract/contract.ts";
