import type { Store } from "../../store/store.ts";
import { commitRules } from "./commits.ts";
import { ownershipRules } from "./ownership.ts";
import { readingRules } from "./reading.ts";

/** One rule of the store port. `run` makes an empty store, rejects if it breaks the rule, and closes it. */
export interface StoreRule {
  name: string;
  run(createStore: () => Store | Promise<Store>): Promise<void>;
}

/** What every store must do, for any test framework to run. */
export const storeContract: readonly StoreRule[] = [ownershipRules, commitRules, readingRules]
  .flatMap((rules) => Object.entries(rules))
  .map(([name, check]) => ({
    name,
    async run(createStore) {
      const store = await createStore();
      try {
        await check(store);
      } finally {
        await store.close();
      }
    },
  }));
