import { existsSync, readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ResponseReader } from "../../src/http/reply/reader.ts";
import { clientOf, generate, serve, trickle } from "./loopback.ts";

const folder = new URL("../../../../../shared/streams/", import.meta.url);
const files = existsSync(folder) ? readdirSync(folder).filter((file) => /(?<!\.expected)\.(sse|json)$/.test(file)) : [];

test("the recordings are present", ({ skip }) => {
  if (files.length === 0 && !process.env.CI) skip(`no recordings in ${folder.pathname}: their tests are skipped`);
  expect(files.length).toBeGreaterThan(0);
});

/** An attempt's outcome in the form of the expected files. */
async function outcomeOf(client) {
  const streamed = { text: "", reasoning: "" };
  const onDelta = (delta) => {
    streamed[delta.type] += delta.text;
  };
  const {
    text = "",
    reasoning = "",
    calls = [],
    usage,
    error = null,
  } = await generate(client, { onDelta }).catch((thrown) => ({ ...thrown.details.partial, error: thrown.code }));
  expect(streamed).toEqual({ text, reasoning });
  return {
    text,
    reasoning,
    toolCalls: calls.map((call) => ({ id: call.id ?? null, name: call.name, arguments: call.input })),
    usage: usage
      ? { input: usage.inputTokens, output: usage.outputTokens, cachedInput: usage.cachedTokens ?? 0 }
      : null,
    error,
  };
}

describe.each(files)("%s", (file) => {
  const body = readFileSync(new URL(file, folder));
  const { status, contentType, ...expected } = JSON.parse(
    readFileSync(new URL(file.replace(/\w+$/, "expected.json"), folder), "utf8"),
  );

  /** Serves the body in the pieces that `cuts()` gives. */
  async function clientFor(cuts) {
    const { baseUrl } = await serve((response) => {
      response.writeHead(status, { "content-type": contentType });
      const pieces = [0, ...cuts()].map((start, index, starts) => body.subarray(start, starts[index + 1]));
      return trickle(response, pieces);
    });
    return clientOf(baseUrl);
  }

  test("gives its expected result", async () => {
    expect(await outcomeOf(await clientFor(() => []))).toEqual(expected);
  });

  test("gives the same result wherever its bytes are cut", async () => {
    const feed = vi.spyOn(ResponseReader.prototype, "feed");
    onTestFinished(() => feed.mockRestore());
    let cuts = [];
    const client = await clientFor(() => cuts);
    const offsets = fc.uniqueArray(fc.integer({ min: 1, max: body.length - 1 }), {
      minLength: 8,
      maxLength: 200,
      size: "max",
    });
    const property = fc.asyncProperty(offsets, async (drawn) => {
      cuts = drawn.toSorted((a, b) => a - b);
      feed.mockClear();
      expect(await outcomeOf(client)).toEqual(expected);
      const longestPiece = Math.max(...[...cuts, body.length].map((cut, i) => cut - (cuts[i - 1] ?? 0)));
      // A piece may be joined by the few characters held back to tell a stream from a document.
      for (const [fed] of feed.mock.calls) expect(fed.length).toBeLessThanOrEqual(longestPiece + 6);
    });
    await fc.assert(property, { seed: 7, numRuns: 8 });
  });
});
