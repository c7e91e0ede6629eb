import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { user } from "../../packages/cli/test/user.ts";
import { keepSecret, redact } from "../../packages/core/src/secrets/secrets.ts";
import { chunk, clientOf, generate, serve, sse } from "../../packages/executor-minimal/test/http/loopback.ts";

const KEY = "sk-Zq7Wm/4Rx+9TbV2=Kp8LhY3nC6dGf5Js";
const base64 = (text, encoding = "base64") => Buffer.from(text).toString(encoding);
const WHOLE = [
  KEY,
  encodeURIComponent(KEY),
  KEY.replaceAll("/", "\\/"),
  base64(KEY),
  base64(`Bearer ${KEY}`),
  base64(`u:${KEY}`, "base64url"),
];
const PARTS = [`${KEY.slice(0, 7)}********${KEY.slice(-4)}`, `${KEY.slice(0, 6)}...${KEY.slice(-4)}`, KEY.slice(0, 20)];

/** The runs of the key, in any of its forms, that a text holds. */
const leaksIn = (text) =>
  [
    KEY.slice(3, 7),
    `*${KEY.slice(-4)}`,
    `.${KEY.slice(-4)}`,
    ...WHOLE.flatMap((form) => form.slice(12).match(/.{8}/g)),
  ].filter((part) => text.includes(part));

test("a key that an endpoint echoes, in any form, reaches no stored byte, export or output", async () => {
  const said = `You sent ${WHOLE.join(" and ")} today`;
  const error = JSON.stringify({ error: { message: `Bad key ${[...PARTS, ...WHOLE].join(", ")}.` } });
  const stream = sse(...[...said].map((content) => chunk({ content })), chunk({}, "stop"));
  const responses = [
    [401, error],
    [200, sse(chunk({ content: KEY.slice(0, 20) }), JSON.stringify({ error: { code: 400, message: PARTS[0] } }))],
    [200, stream],
  ];
  const { baseUrl, requests } = await serve(async (response, number) => {
    const [status, body] = responses[number - 1];
    response.writeHead(status);
    for (const piece of body.match(/.{1,17}/gs)) await sleep(1, response.write(piece));
    response.end();
  });
  const me = await user();
  const env = { DATANET_API_KEY: KEY, DATANET_BASE_URL: baseUrl };
  const runs = [await me.run(["run", "Go", "--id", "a"], { env }), await me.run(["resume", "a", "--json"], { env })];
  runs.push(await me.run(["resume", "a"], { env }));
  // With no key in their environment, these could not hide one that was stored.
  runs.push(await me.run(["export", "a"]));

  expect(runs.map(({ code }) => code)).toEqual([1, 1, 0, 0]);
  expect(requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(runs[0].stderr).toContain("Bad key [redacted], [redacted]");
  expect(runs[3].stdout).toContain("You sent [redacted] and [redacted]");
  const files = readdirSync(me.path(".datanet"), { recursive: true, withFileTypes: true }).filter((at) => at.isFile());
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
  for (const text of [...stored, ...runs.map(({ stdout, stderr }) => stdout + stderr)])
    expect(leaksIn(text)).toEqual([]);
}, 120_000);

test("the deltas of a reply add up to its text without the key, wherever it is split", async () => {
  const text = `Is sk-Z a start? ${KEY}${KEY} yes, and s`;
  const splits = Array.from(text, (_, at) => [text.slice(0, at), text.slice(at)]);
  const { baseUrl } = await serve((response, number) =>
    response.end(sse(...splits[number - 1].map((content) => chunk({ content })), chunk({}, "stop"))),
  );
  const client = clientOf(baseUrl, { apiKey: KEY });
  for (const _ of splits) {
    let shown = "";
    await generate(client, { onDelta: (delta) => (shown += delta.text) });
    expect(shown).toBe("Is sk-Z a start? [redacted][redacted] yes, and s");
  }
});

test("a key cannot be decoded from what is left of any base64 text that held it", async () => {
  keepSecret(KEY);
  const property = fc.property(
    fc.string(),
    fc.string(),
    fc.constantFrom("base64", "base64url"),
    (before, after, as) => {
      const pieces = redact(base64(before + KEY + after, as)).split("[redacted]");
      expect(pieces).toHaveLength(2);
      expect(pieces.join("").length).toBeLessThan(base64(before + after).length + 6);
    },
  );
  await fc.assert(property, { seed: 8 });
});
