import { expect, test } from "vitest";
import { failureOf, setUp } from "./fixture.ts";

const SAMPLE = "# Ünïcode\ndescription: Café\ninstructions: |\n  One.\n  \tTwo: #3\nlimits:\n  steps: 20\n";
const MEANT = { description: "Café", instructions: "One.\n\tTwo: #3\n", limits: { steps: 20 } };
const read = async (text) => (await (await setUp({ a: { "preset.yaml": text } })).roster.join("a")).agent;

test.each([
  ["plain", SAMPLE],
  ["a byte-order mark", `\ufeff${SAMPLE}`],
  ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
  ["CR", SAMPLE.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le")],
  ["document markers", `---\n${SAMPLE}...\n`],
  ["a last, empty document", `${SAMPLE}---\n# nothing\n`],
  ["JSON", JSON.stringify(MEANT, null, 2)],
  ["a merge key", SAMPLE.replace("  steps: 20", "  <<: { steps: 20 }")],
])("preset.yaml reads the same with %s", async (_, text) => {
  expect(await read(text)).toEqual(MEANT);
});

const bomb = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`).join("\n");

test.each([
  ["a tab", "limits:\n\tsteps: 3", /:2: .*tab/],
  ["no", "description: x\nreadOnly: no", /:2: .*true or false/],
  ["on, in a row's config", "rows:\n  - capability: ./a.js\n    config: { strict: on }", /:3: .*true or false/],
  ["a repeated key", "readOnly: true\ndescription: x\nreadOnly: false", /:3: .*"readOnly" is repeated/],
  ["a repeated key in quotes", 'readOnly: true\n"readOnly": false', /:2: .*repeated/],
  ["several documents", "description: x\n---\nreadOnly: true", /:2: .*second document/],
  ["an alias bomb", `k0: &k0 [x]\n${bomb}`, /aliases/],
  ["a circular alias", "recipe: &a [*a]", /:1: .*its own anchor/],
  ["a bare star", "skills:\n  - *", /:2: /],
  ["a bare @", "rows:\n  - pack: @datanet/workspace", /:2: .*in quotes/],
  ["a # in text", "instructions: Fix bug #12 first", /:1: .*cuts this text short/],
  ["a leading zero", "limits: { steps: 010 }", /:1: .*octal/],
  ["a thousands separator", "limits:\n  tokens: 1,000", /:2: .*expected number/],
  ["an empty list field", "description: x\ntoolboxes:", /:2: .*toolboxes/],
  ["a lost indent", "limits:\nsteps: 3", /:\d: .*unknown field "steps"/],
  ["a no-break space", "limits:\n\u00a0\u00a0steps: 3", /:2: .*invisible/],
  ["typographic quotes", "model: “openai/gpt-5”", /:1: .*typographic/],
  ["a full-width colon", "model：x", /:1: .*full-width/],
  ["no space after the colon", "model:x", /:1: .*space after the colon/],
  ["a Markdown fence", "```yaml\nmodel: x\n```", /:1: .*fence/],
  ["a tag", "model: !env MODEL", /:1: .*tag/],
  ["YAML 1.1", "%YAML 1.1\n---\nreadOnly: y", /YAML 1.2/],
  ["__proto__", "__proto__: { readOnly: true }", /:1: .*__proto__/],
  ["nothing", "# soon\n", /empty/],
  ["deep nesting", `recipe: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /preset.yaml:1: /],
  ["too many bytes", `description: ${"x".repeat(300_000)}`, /limit is 256000/],
  ["Latin-1", Buffer.from("description: Café", "latin1"), /Save it as UTF-8/],
  ["a repeated row", "rows:\n  - pack: a\n  - pack: a", /:3: .*row already/],
])("preset.yaml with %s is refused with the cause", async (_, text, message) => {
  expect(await failureOf(read(text))).toMatchObject({
    code: "invalid-preset",
    message: expect.stringMatching(message),
  });
});
