import { manualClock } from "datanet/testing";
import { channel } from "./channel.ts";
import { open } from "./open.ts";

const held = {};
const call = channel(process, {
  async open({ spec, now }) {
    held.clock = manualClock(now);
    held.agent = await open(spec, held.clock, call);
  },
  advance: (ms) => held.clock.advance(ms),
  invoke: ({ method, args }) => held.agent[method](...args),
});
process.on("disconnect", () => process.exit());
