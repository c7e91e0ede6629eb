import { createRequire } from "node:module";
import { DataNetError } from "@datanet/effect";
import type * as Jsonc from "jsonc-parser";
import type * as z from "zod";
import { describeIssues, unknownField } from "../input/parse.ts";
import { type ReadOptions, readTextFile } from "./text-file.ts";

const DEEPEST = 64;

/** Loaded on first use: its UMD build breaks any bundle that includes it, and most applications read no such file. */
export const jsonc = (): typeof Jsonc => createRequire(import.meta.url)("jsonc-parser");

/**
 * Reads a JSON file as editors save it: UTF-8 or UTF-16, any line ends, comments and trailing commas. Anything else,
 * and a value that does not fit the schema, is refused with `file:line:column` and the cause.
 */
export function readJsonFile<Value>(file: string, schema: z.ZodType<Value>, options: ReadOptions = {}): Value {
  const { visit, parseTree, findNodeAtLocation, getNodeValue, printParseErrorCode } = jsonc();
  const text = readTextFile(file, options);
  function refuse(offset: number, cause: string): never {
    const lines = text.slice(0, offset).split("\n");
    const place = `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
    throw new DataNetError(options.code ?? "invalid-config", `${place}: ${cause}`);
  }

  const open: Set<string>[] = [];
  const begin = (offset: number) => {
    if (open.push(new Set()) > DEEPEST) refuse(offset, `it nests more than ${DEEPEST} deep.`);
  };
  const end = () => void open.pop();
  const visitor: Jsonc.JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, offset) {
      if (key === "__proto__") refuse(offset, 'a key cannot be "__proto__".');
      if (open.at(-1)?.has(key)) refuse(offset, `the key ${JSON.stringify(key)} is repeated. Keep one.`);
      open.at(-1)?.add(key);
    },
    onError: (error, offset, length) =>
      refuse(offset, causeOf(printParseErrorCode(error), text.slice(offset, offset + length))),
  };
  visit(text, visitor, { allowTrailingComma: true });

  const tree = parseTree(text, [], { allowTrailingComma: true }) as Jsonc.Node;
  // The parser's objects have no prototype, which a clone gives them.
  const parsed = schema.safeParse(structuredClone(getNodeValue(tree)), { error: unknownField });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const path = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  while (!findNodeAtLocation(tree, path as Jsonc.JSONPath)) path.pop();
  const node = findNodeAtLocation(tree, path as Jsonc.JSONPath) as Jsonc.Node;
  return refuse((node.parent?.type === "property" ? node.parent : node).offset, describeIssues(parsed.error));
}

const BY_TOKEN: [RegExp, string][] = [
  [/^[“”„‘’«»＂]/, 'this is a typographic quote. Use the straight one: ".'],
  [/^```/, "this is a Markdown fence. Delete it, and the one at the end."],
  [/^['`]/, "JSON has only double quotes."],
  [/^[，：｛｝［］]/, "this is full-width punctuation. Use the ASCII kind."],
  [/^[\p{Z}\p{Cf}]/u, "this is an invisible character, such as a no-break space. Delete it."],
  [/^#/, "a comment starts with //."],
  [/^(<{7}|={7}|>{7})/, "this is a merge conflict. Resolve it."],
  [/^(true|false|null|none|yes|no)$/i, "write true, false or null, in lower case."],
];
const BY_ERROR: Record<string, string> = {
  InvalidEscapeCharacter: "a backslash in a string must be doubled. In a path, / works too.",
  UnexpectedEndOfString: "this string is not closed on its line.",
  InvalidCharacter: "this string holds a tab or another control character. Write \\t for a tab.",
  CloseBraceExpected: "a } is missing. The file may be cut off.",
  CloseBracketExpected: "a ] is missing. The file may be cut off.",
  EndOfFileExpected: "there is more after the end of the value.",
  ValueExpected: "a value is missing. The file may be empty or cut off.",
};

function causeOf(error: string, token: string): string {
  if (error === "UnexpectedEndOfString" && /[“”]/.test(token)) return 'a typographic quote cannot end a string. Use ".';
  if (error !== "InvalidSymbol") return BY_ERROR[error] ?? `${error.replace(/\B[A-Z]/g, " $&").toLowerCase()}.`;
  const known = BY_TOKEN.find(([pattern]) => pattern.test(token))?.[1];
  return known ?? `${JSON.stringify(token.slice(0, 40))} is not JSON. Keys and text need double quotes.`;
}
