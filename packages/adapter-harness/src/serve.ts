#!/usr/bin/env node
import { Console } from "node:console";
import { apiOf, type Connection, invoke, type NetworkApi } from "./bridge/protocol.ts";
import { peerOf } from "./bridge/rpc.ts";
import { type MountOptions, mountHarness } from "./host/mount.ts";

/** How long Harness has to stop its tools' processes. */
const GRACE_MS = 3000;

// Standard output carries the bridge.
globalThis.console = new Console(process.stderr);
// Ctrl-C reaches the whole process group, and it is for DataNet to cancel the run.
process.on("SIGINT", () => {});

let harness: Connection | undefined;
const served = apiOf(async (method, args) => {
  if (method !== "mount") return invoke(harness?.host ?? {}, method, args);
  harness = await mountHarness(remote, args[0] as MountOptions);
});
const { remote, lost } = peerOf<NetworkApi>(process.stdin, process.stdout, served, "DataNet's process");

void lost.then(async () => {
  setTimeout(() => process.exit(1), GRACE_MS);
  await harness?.close();
  process.exit(0);
});
