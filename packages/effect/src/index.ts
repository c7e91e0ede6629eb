import "./node-version.ts";

export { Aborter, onAbort, unlessAborted } from "./abort.ts";
export { type Clock, systemClock } from "./clock.ts";
export {
  type Action,
  type ActionContext,
  actionFailed,
  type Failure,
  type Outcome,
  parked,
} from "./component/action.ts";
export { type Component, component, type Output } from "./component/component.ts";
export { type Children, each } from "./component/each.ts";
export { group, mount, related, withKeyNamespace } from "./component/namespace.ts";
export { Driver } from "./driver/driver.ts";
export type { Log } from "./driver/log.ts";
export { DuplicateTransition, Tree } from "./driver/tree.ts";
export { DataNetError, messageOf } from "./error.ts";
export {
  type AnyFactType,
  type Cause,
  type DataOf,
  type Draft,
  defineFact,
  type Fact,
  type FactType,
  NETWORK_LOG,
} from "./fact.ts";
export { Journal } from "./journal/journal.ts";
export { copyJson, isObject, isStorable, Json, jsonLength } from "./json.ts";
export { SmallMap } from "./small-map.ts";
export { memoryStore } from "./store/memory.ts";
export { SharedCommit } from "./store/shared-commit.ts";
export { openStoreFiles } from "./store/sqlite/open-files.ts";
export { sqliteStore } from "./store/sqlite/store.ts";
export type {
  Batch,
  Command,
  FactFilter,
  FactRange,
  NetworkFilter,
  NetworkInfo,
  Ownership,
  Store,
  Summary,
} from "./store/store.ts";
export { networkBusy, ownershipLost, refuseNul, takeBatch } from "./store/store.ts";
