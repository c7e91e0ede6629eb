export { manualClock } from "@datanet/effect/testing";
export { MockExecutor, type Script, type ScriptedModel, scriptedModel } from "@datanet/executor-minimal";
export * from "@datanet/executor-minimal/testing";
