import { createAgent, definePack } from "datanet";
import { tally } from "./tally.ts";

/** `createAgent`, with a plugin that has its own facts and tool. */
export default (options) =>
  createAgent({ ...options, packs: [definePack({ name: "plugin", capabilities: [{ id: "tally", entry: tally }] })] });
