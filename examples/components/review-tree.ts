// One session with two loops, which take turns until the review passes. `review.ts` runs it.
import {
  admitComponentTree,
  codingScheduler,
  compact,
  type HostHarnessAssembler,
  onlyTools,
  optionalBudget,
  system,
  takeTurns,
  tools,
} from "@datanet/executor-minimal";

const REVIEWER = "Review the work against the task. Reply with PASS alone, or with what must change.";

/** The implementer has the agent's instructions and tools. The reviewer can only read. */
export const assembler: HostHarnessAssembler = {
  assemble: (config) =>
    admitComponentTree("implement-review", [
      optionalBudget(config.stepLimit),
      takeTurns([
        {
          name: "implement",
          components: [system(config.system), tools(config.tools), compact(config.compact), codingScheduler(config)],
          next: (text) => ({ to: "review", text }),
        },
        {
          name: "review",
          components: [system(REVIEWER), onlyTools(["read"]), compact(config.compact), codingScheduler(config)],
          next: (text, { implement = "" }) =>
            text.trim() === "PASS" ? { text: implement } : { to: "implement", text },
        },
      ]),
    ]),
};
