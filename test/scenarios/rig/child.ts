import { manualClock } from "datanet/testing";
import { channel } from "./channel.ts";
import { open } from "./open.ts";

let agent;
let clock;
const call = channel(process, {
  async open({ spec, now }) {
    clock = manualClock(now);
    agent = await open(spec, clock, call);
  },
  advance: (ms) => clock.advance(ms),
  invoke: ({ method, args }) => agent[method](...args),
});
process.on("disconnect", () => process.exit());
