import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { Composition, definePack, loadPack, readJsonFile, setInProfile } from "../../src/index.ts";
import { folderWith } from "./fixture.ts";

const saved = (content) => join(folderWith({ "a.json": content }), "a.json");
const read = (content, schema = z.unknown()) => readJsonFile(saved(content), schema);
const TEXT = '{\n  "name": "Zoë 😀",\n  "list": [1, 2]\n}\n';

test.each(
  Object.entries({
    "a BOM": `\ufeff${TEXT}`,
    CRLF: TEXT.replaceAll("\n", "\r\n"),
    "CR and a comment": `// Note\n${TEXT}`.replaceAll("\n", "\r"),
    "UTF-16 LE": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
    "UTF-16 BE": Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(),
    "comments and trailing commas": TEXT.replace("2]", "2,], /* more */ // later"),
  }),
)("reads the same with %s", (_, content) => {
  expect(read(content)).toStrictEqual(JSON.parse(TEXT));
});

test.each([
  ['{"a": 1,\r\n "a": 2}', ':2:2: the key "a" is repeated'],
  ["{\n  “a”: 1}", ":2:3: this is a typographic quote"],
  ['{"a": "b”}', ":1:7: a typographic quote"],
  ["{'a': 1}", ":1:2: JSON has only double quotes"],
  ["```json\n{}\n```", ":1:1: this is a Markdown fence"],
  ["{a: 1}", "Keys and text need double quotes"],
  ['{"a":\u00a01}', ":1:6: this is an invisible character"],
  ['{"a"：1}', "full-width punctuation"],
  ['{"a": True}', "in lower case"],
  ['{"a": "C:\\Users"}', "backslash"],
  ['{"a": 1 "b": 2}', ":1:9: comma expected"],
  ['{"a": [1', "cut off"],
  ["{} {}", "more after the end"],
  ["", "empty"],
  ['{"__proto__": {}}', "__proto__"],
  [Buffer.from('{"a": "é"}', "latin1"), "not valid UTF-8"],
  [Buffer.from("{}", "utf16le"), "no byte-order mark"],
])("refuses %j with the place and the cause", (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test("refuses what is too deep, too large or no file", () => {
  expect(() => read("[".repeat(1_000_000))).toThrow(":1:65: it nests more than 64 deep");
  expect(() => read(" ".repeat(4_000_001))).toThrow("the limit is 4000000");
  expect(() => readJsonFile(folderWith({}), z.unknown())).toThrow("not a regular file");
});

test("points at the field that does not fit the schema", () => {
  const schema = z.strictObject({ name: z.string(), lists: z.unknown().optional() });
  expect(() => read(TEXT, schema)).toThrow(/a\.json:3:3: unknown field "list".*Did you mean "lists"/);
});

const packs = [definePack({ name: "kit", capabilities: ["a", "b"].map((id) => ({ id, entry: { id } })) })];
const isOn = (file) => new Composition([], { packs, profiles: [file] }).components().map(({ on }) => on);

test.each(["utf8", "utf16le"])("editing a %s profile keeps its comments, line ends and mark", (encoding) => {
  const before =
    '\ufeff// Ours\r\n{\r\n\t"components": {\r\n\t\t"other:x": true,\r\n\t\t"a": true // why\r\n\t}\r\n}\r\n';
  const file = saved(Buffer.from(before, encoding));
  setInProfile(file, packs, "capabilities/a", false);
  expect(readFileSync(file, encoding)).toBe(before.replace("true // why", "false // why"));
  setInProfile(file, packs, "b", false);
  expect(readFileSync(file, encoding)).toContain('\t\t"a": false // why\r\n');
  expect(isOn(file)).toEqual([false, false]);
});

test("a new profile is made, and serves a run without the pack too", () => {
  const file = join(folderWith({}), "new/profile.json");
  setInProfile(file, packs, "b", false);
  expect(isOn(file)).toEqual([true, false]);
  expect(new Composition([], { profiles: [file] }).components()).toEqual([]);
});

test("a broken profile, an unknown component and a pack's own profile are left alone", async () => {
  const broken = saved("{ oops");
  expect(() => setInProfile(broken, packs, "a", false)).toThrow("a.json:1:3");
  expect(() => setInProfile(broken, packs, "c", false)).toThrow("Choose from: a, b");
  expect(readFileSync(broken, "utf8")).toBe("{ oops");
  const folder = folderWith({ "toolboxes/t/component.json": { id: "t", tools: [] }, "../alias": { link: "pack" } });
  const pack = await loadPack(folder);
  expect(() => setInProfile(join(folder, "../alias/profile.json"), [pack], "t", false)).toThrow("never written to");
  expect(readdirSync(folder)).toEqual(["toolboxes"]);
});
