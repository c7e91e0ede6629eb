import { PassThrough } from "node:stream";
import { DataNetError } from "datanet";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { peerOf } from "../../packages/adapter-harness/src/bridge/rpc.ts";
import { mutated, oddValue, piecesOf, sizes, spliced } from "./mutations.ts";
import { PATIENCE, runs } from "./runs.ts";

const MESSAGES = [
  { jsonrpc: "2.0", id: 7, method: "echo", params: ["a"] },
  { jsonrpc: "2.0", id: 1, result: "a" },
  { jsonrpc: "2.0", id: 1, error: { code: -32000, message: "No.", data: { code: "denied" } } },
];

test("whatever lines arrive on the bridge, each call ends with a value or a DataNetError, and later ones work", {
  timeout: PATIENCE,
}, async () => {
  const warn = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => warn.mockRestore());
  const line = fc.oneof(
    ...MESSAGES.flatMap((message) => [
      mutated(message).map((value) => JSON.stringify(value)),
      spliced(JSON.stringify(message)),
    ]),
    oddValue.map((value) => JSON.stringify(value)),
  );
  const property = fc.asyncProperty(fc.array(line, { maxLength: 4 }), sizes, async (lines, by) => {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const { remote, lost } = peerOf(input, output, { echo: async (value) => value }, "the other side");
    const open = remote.work().catch((error) => {
      expect(error).toBeInstanceOf(DataNetError);
      expect(error.code).toBeTypeOf("string");
    });
    const last = JSON.stringify({ ...MESSAGES[0], id: "last" });
    for (const piece of piecesOf([...lines, last, ""].join("\n"), by)) input.write(piece);
    let sent = "";
    for await (const piece of output.iterator({ destroyOnReturn: false })) {
      sent += piece;
      if (sent.includes('"id":"last","result":"a"')) break;
    }
    input.end();
    await Promise.all([open, lost]);
  });
  await fc.assert(property, runs(500));
});
