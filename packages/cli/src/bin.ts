#!/usr/bin/env node
import { flush } from "./output/print.ts";
import { main } from "./program.ts";

// Node 22 calls node:sqlite experimental, which is nothing that a user can act on. Every other warning stays.
const printers = process.listeners("warning");
process.removeAllListeners("warning").on("warning", (warning) => {
  if (warning.name === "ExperimentalWarning" && warning.message.startsWith("SQLite")) return;
  for (const print of printers) print(warning);
});

const code = await main(process.argv.slice(2));
// A socket that is kept alive, or a tool that ignored its signal, must not hold the process.
process.exit((await flush()) ? code : code || 1);
