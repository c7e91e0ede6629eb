export { manualClock } from "@datanet/effect/testing";
