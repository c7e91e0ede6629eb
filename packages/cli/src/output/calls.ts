import type { Json, Pending, ToolResult } from "@datanet/core";
import { imageNote } from "@datanet/core/internal";
import stringWidth from "string-width";
import { oneLine } from "./columns.ts";
import { type Span, type Style, visible } from "./print.ts";

/** A tool and its arguments. */
export interface Call {
  tool: string;
  input: Json;
}

const MAIN_ARGUMENTS = ["command", "pattern", "path", "glob", "agent", "to", "node", "name"];
const OUTCOMES = new Map([["interrupted", "interrupted, not run again"]]);

/** A call in a few words: the tool, and the argument that says most. */
export function callTitle({ tool, input }: Call): string {
  const fields: Record<string, unknown> = Object(input);
  const main = MAIN_ARGUMENTS.map((name) => fields[name]).find((value) => typeof value === "string");
  const argument = main ?? (Object.keys(fields).length > 0 ? JSON.stringify(input) : "");
  // Of a node's tool, the node alone says little.
  const invoked = tool === "node_invoke" ? ` ${fields.tool} ${JSON.stringify(fields.input) ?? ""}` : "";
  // Joined by a space, two commands would read as one.
  return `${tool} ${argument}${invoked}`.trim().replaceAll("\n", " ↵ ");
}

/** A call and what came of it, on one line of at most `width` columns. */
export function callLine(call: Call, result: ToolResult, width: number): Span[] {
  const { failed, summary } = outcomeOf(call, result);
  const room = Math.max(width - 5, 10);
  const title = oneLine(callTitle(call), room - Math.min(stringWidth(summary), Math.floor(room / 2)));
  const mark: Span = failed ? ["red", "✗ "] : ["green", "✓ "];
  return [mark, title, ["dim", ` · ${oneLine(summary, room - stringWidth(title))}`]];
}

function outcomeOf({ tool, input }: Call, { text, error, images }: ToolResult): { failed: boolean; summary: string } {
  if (error) {
    const explained = ["failed", "invalid-input", "unavailable"].includes(error);
    return { failed: true, summary: explained ? text.replace(/^Error: /, "") : (OUTCOMES.get(error) ?? error) };
  }
  if (images)
    return { failed: false, summary: images.map((image) => imageNote({ ...image, name: undefined })).join(" ") };
  const lines = text.trimEnd().split("\n");
  if (tool === "shell") {
    const summary = (lines.at(-1) ?? "").replace(/^\[|\..*$/g, "").toLowerCase();
    return { failed: summary !== "exit code 0", summary };
  }
  const summary = lines.length > 1 ? `${lines.length} lines` : text.replace(`${Object(input).path}: `, "");
  return { failed: false, summary };
}

const DIFF_STYLES: [RegExp, Style][] = [
  [/^(\+\+\+|---|@@) /, "dim"],
  [/^\+/, "green"],
  [/^-/, "red"],
];

/** A line in parts that a terminal will not wrap. A character counts as the most columns that it may take. */
function rowsOf(line: string, width: number): string[] {
  const rows = [""];
  let used = 0;
  for (const character of visible(line)) {
    const columns = character === "\t" ? 8 : character <= "~" ? 1 : 2;
    if (used + columns > width) [used, rows[rows.length]] = [0, ""];
    rows[rows.length - 1] += character;
    used += columns;
  }
  return rows;
}

/** All that an approval would allow. Each row of `width` columns is behind a bar, so that none can pass for the prompt. */
export function approvalLines(
  { id, agent, tool, input, preview = JSON.stringify(input, null, 2) }: Pending,
  width = Infinity,
): Span[][] {
  const isDiff = preview.startsWith("--- ");
  const lines = preview.replace(/\n$/, "").split("\n");
  const heading: Span[] = [
    ["yellow", "╭ "],
    `${oneLine(agent, 80)} asks: `,
    ["bold", oneLine(tool, 80)],
    ["dim", ` · approval ${oneLine(id, 40)}`],
  ];
  const body = lines.flatMap((line) => {
    const style = isDiff && DIFF_STYLES.find(([start]) => start.test(line))?.[1];
    return rowsOf(line, width - 2).map((row, index): Span[] => [
      ["yellow", index ? "┆ " : "│ "],
      style ? [style, row] : row,
    ]);
  });
  // The start of a long one may have left the screen.
  return [heading, ...body, [["yellow", "╰"], body.length > 15 && ["dim", ` ${body.length} lines in all`]]];
}
