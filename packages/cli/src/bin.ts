#!/usr/bin/env node
// Before any import, since an older Node cannot even parse them.
if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`error: datanet needs Node 26 or later, and this is ${process.version}.`);
  process.exit(2);
}

const [{ main }, { flush }] = await Promise.all([import("./program.ts"), import("./output/print.ts")]);
const code = await main(process.argv.slice(2));
// A socket that is kept alive, or a tool that ignored its signal, must not hold the process.
process.exit((await flush()) ? code : code || 1);
