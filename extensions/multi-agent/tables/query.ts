import { DataNetError, messageOf } from "@datanet/core";
import * as z from "zod";
import { type Engine, OutOfMemory } from "./engine.ts";
import type { Page } from "./engine-main.ts";

/** The settings that both kinds of table have. */
export const QueryLimits = z.strictObject({
  querySeconds: z.number().positive().max(86_400).default(30).describe("A query that takes longer is stopped."),
  memoryMb: z.int().min(16).default(512).describe("The most memory that SQLite may use for one query."),
  pageRows: z.int().positive().default(100).describe("The most rows in one result."),
  openFiles: z
    .int()
    .positive()
    .default(4)
    .describe("How many idle files stay open, each in a process, for five minutes."),
});
export type QueryLimits = z.infer<typeof QueryLimits>;

/** What a query tool takes. */
export const Query = z.object({
  sql: z.string().describe("One SELECT, in SQLite's dialect, where 1/2 is 0"),
  offset: z.int().nonnegative().optional().describe("Where the last page said to go on"),
});

const LONGEST_SQL = 100_000;
const ONLY_SELECT =
  "This node is read-only: it runs one SELECT (or WITH … SELECT), and no write, ATTACH, PRAGMA, extension or file access. " +
  "Use WITH for intermediate tables and the tool schema for the columns, and put any change that you propose in your reply.";
const ADVICE: [RegExp, string][] = [
  [
    /readonly|not authorized|cannot modify|may not be modified|no such \w+: (readfile|writefile|edit|fsdir)\b/i,
    ONLY_SELECT,
  ],
  [/more than one statement/, `Send each in a call of its own. ${ONLY_SELECT}`],
  [/no such (table|column)/, "The tool schema lists the tables and columns. Put text in single quotes."],
  [/out of memory|too big/, "Select less: filter or aggregate first, and use length() or substr() on large values."],
  [/locked/, "Another program is writing to it. Try again."],
];

/** Lets nothing more be written through an engine, and bounds its memory and with that its temporary tables. */
export async function seal(engine: Engine, { memoryMb }: QueryLimits): Promise<void> {
  await engine.exec("PRAGMA query_only = ON; PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY");
  // Node's own builds of SQLite count no memory, and so ignore `hard_heap_limit`.
  await engine.ask({ op: "limit", bytes: memoryMb * 2 ** 20 });
}

/** Throws for all but a SELECT. A write behind a WITH is left for the sealed engine to refuse. */
export function requireSelect(sql: string): void {
  const refuse = (message: string) => new DataNetError("query-refused", message);
  if (sql.length > LONGEST_SQL || sql.includes("\0"))
    throw refuse(`A query has at most ${LONGEST_SQL} characters, and no NUL.`);
  const code = sql.replace(/--[^\n]*|\/\*[\s\S]*?(\*\/|$)/g, " ");
  // These two functions run native code, and SQL has no other way to spell a name.
  if (!/^\s*(select|with|values)\b/i.test(code) || /load_extension|fts3_tokenizer/i.test(sql))
    throw refuse(ONLY_SELECT);
}

/** One page of a query's result, as the model reads it. */
export async function pageOfQuery(engine: Engine, { sql, offset = 0 }: z.infer<typeof Query>, limits: QueryLimits) {
  const { columns, lines, more } = await engine
    .ask<Page>({ op: "select", sql, offset, rows: limits.pageRows, characters: 16_000, cell: 2000 })
    .catch((error) => {
      if (engine.isStopped && !(error instanceof OutOfMemory)) throw error;
      const advice = ADVICE.find(([sign]) => sign.test(messageOf(error)))?.[1] ?? "";
      throw new DataNetError("query-failed", `The query failed: ${messageOf(error)}. ${advice}`.trim());
    });
  const end = offset + lines.length;
  const range = lines.length > 0 ? `Rows ${offset + 1} to ${end}` : "No rows";
  const rest = more
    ? `, and there are more. Aggregate, or go on with offset ${end}`
    : lines.length > 0
      ? ` of ${end}`
      : "";
  return [JSON.stringify(columns), ...lines, `[${range}${rest}.]`].join("\n");
}
