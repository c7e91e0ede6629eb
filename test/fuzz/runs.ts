import { timeout } from "fast-check";

const { FUZZ_TIMES = "1", FUZZ_SEED = "8" } = process.env;

/** What fast-check is given. `FUZZ_TIMES=50 FUZZ_SEED=1 npm test -- test/fuzz` goes further, and elsewhere. */
export const runs = (count) => ({
  plugins: [timeout(20_000)],
  seed: Number(FUZZ_SEED),
  numRuns: count * Number(FUZZ_TIMES),
});

/** The time limit of a test that uses {@link runs}. */
export const PATIENCE = 60_000 * Number(FUZZ_TIMES);
