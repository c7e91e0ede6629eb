export { type ManualClock, manualClock } from "./testing/manual-clock.ts";
export { type StoreRule, storeContract } from "./testing/store-contract/contract.ts";
