import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configDefaults, defineConfig } from "vitest/config";

const ALL = ["{packages,extensions,apps,examples}/*/test/**/*.test.ts", "test/**/*.test.ts"];

/**
 * These files share their processes, which saves loading the packages for each. One that sets a variable, keeps a key,
 * mocks a module or runs the command must be left out: what it leaves behind would change the next.
 */
const SHARING = [
  "packages/{effect,executor-workflow}/test/**/*.test.ts",
  "packages/core/test/**/!(command).test.ts",
  "extensions/multi-agent/test/**/*.test.ts",
  "test/{scenarios,network,components,workflows}/**/*.test.ts",
  "test/teams/**/!(terminal|command|git-settings|repository).test.ts",
];

export default defineConfig({
  ssr: { resolve: { conditions: ["@datanet/source", "node"] } },
  test: {
    projects: [
      { extends: true, test: { name: "alone", include: ALL, exclude: [...configDefaults.exclude, ...SHARING] } },
      { extends: true, test: { name: "sharing", include: SHARING, isolate: false } },
    ],
    // Child processes start in half the time once one of them has compiled the source.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/node") },
    // Many tests wait on child processes, so one more worker than cores keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
