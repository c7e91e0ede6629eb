import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratch } from "../faults/child.ts";

const read = (path) => readFileSync(join(import.meta.dirname, "../..", path), "utf8");
const rows = read("docs/limits.md").matchAll(/^\| (.+?) +\| +([\d,]+) \|/gm);
const TABLE = Object.fromEntries(rows.map(([, name, most]) => [name, Number(most.replaceAll(",", ""))]));

/** Each limit's file and constant, and what its refusal says if that is not the number. */
const SOURCES = {
  Message: ["packages/core/src/input/schemas.ts", "LONGEST_MESSAGE"],
  Id: ["packages/core/src/input/schemas.ts", "LONGEST_ID"],
  "JSON value": ["packages/core/src/input/schemas.ts", "LARGEST_JSON"],
  "JSON nesting": ["packages/core/src/input/schemas.ts", "DEEPEST_JSON"],
  Nodes: ["packages/core/src/graph/shapes.ts", "MOST_NODES"],
  Edges: ["packages/core/src/graph/shapes.ts", "MOST_EDGES"],
  "Text node": ["packages/core/src/graph/shapes.ts", "LONGEST_TEXT"],
  "Chain of managers": ["packages/core/src/graph/addition.ts", "DEEPEST_MANAGEMENT"],
  Agents: ["packages/core/src/budget/limits.ts", "agents"],
  Memory: ["packages/core/src/graph/memory.ts", "LONGEST_MEMORY"],
  Reply: ["packages/core/src/model/reply.ts", "LARGEST_REPLY", /16 MB|16777216/],
  "Calls in a reply": ["packages/core/src/model/reply.ts", "MOST_CALLS"],
  "Nesting of a call": ["packages/effect/src/json.ts", "DEEPEST", /nests too deep/],
  "Tool result": ["packages/core/src/gate/result.ts", "LONGEST_RESULT"],
  "Command output": ["packages/core/src/command/run-command.ts", "DEFAULT_MAX_OUTPUT"],
  "File to change": ["extensions/workspace/src/files/change.ts", "MOST_BYTES", /20 MB/],
  "Pack or config file": ["packages/core/src/packs/text-file.ts", "LARGEST_BYTES"],
  "Nesting of that file": ["packages/core/src/packs/json-file.ts", "DEEPEST"],
  "Network preset": ["packages/core/src/packs/network-preset.ts", "MOST_ENTRIES"],
  "preset.yaml": ["packages/preset/src/definition/yaml-file.ts", "MOST_BYTES", /256/],
  "Agent preset": ["packages/preset/src/folder/contents.ts", "MOST_BYTES", /64 MB/],
  "Files of a preset": ["packages/preset/src/folder/contents.ts", "MOST_ENTRIES"],
  Scope: ["packages/core/src/input/schemas.ts", "LONGEST_ID"],
  Instructions: ["packages/core/src/agent/config.ts", "LONGEST_INSTRUCTIONS"],
  "Name in a decision": ["packages/core/src/network/command.ts", "LONGEST_NAME"],
  Reason: ["packages/core/src/network/command.ts", "LONGEST_REASON"],
  "Step key": ["packages/executor-workflow/src/session/replay.ts", "LONGEST_KEY"],
  "Step value": ["packages/executor-workflow/src/json-text.ts", "LONGEST"],
  "MCP reply": ["extensions/mcp/src/connection/ways.ts", "MOST_BYTES", /reply is too large/],
  "MCP result": ["extensions/mcp/src/tools/toolbox.ts", "LONGEST_RESULT"],
  "MCP tools": ["extensions/mcp/src/tools/toolbox.ts", "MOST_TOOLS"],
  "MCP pages": ["extensions/mcp/src/connection/session.ts", "MOST_PAGES"],
  "MCP schema": ["extensions/mcp/src/tools/schema.ts", "LARGEST_CHARACTERS"],
  "Nesting of that schema": ["extensions/mcp/src/tools/schema.ts", "DEEPEST"],
  "Request body": ["packages/server/src/api.ts", "maxBodyBytes"],
  "Event streams": ["packages/server/src/host/service.ts", "maxStreams"],
  Export: ["packages/core/src/checkpoint/file.ts", "LARGEST", /1 GB/],
};

test("the table of limits has the code's constants", () => {
  const constants = Object.entries(SOURCES).map(([name, [file, constant]]) => {
    const [, expression] = new RegExp(`\\b${constant} = ([\\d_ *]+)`).exec(read(file));
    return [name, new Function(`return ${expression}`)()];
  });
  expect(TABLE).toEqual(Object.fromEntries(constants));
});

const folder = scratch(afterAll);
const outcomes = {};
beforeAll(async () => {
  const node = [process.execPath, "--conditions=@datanet/source", "--max-old-space-size=256"];
  const probe = [join(import.meta.dirname, "probe.ts"), folder, JSON.stringify(TABLE)];
  // CPU time does not depend on what else the machine is doing.
  const { stdout } = await promisify(execFile)("/bin/sh", ["-c", 'ulimit -t 20; exec "$@"', "sh", ...node, ...probe]);
  Object.assign(outcomes, JSON.parse(stdout));
}, 180_000);

test.each(Object.entries(TABLE))("%s past %i is refused or cut, in little time and memory", (name, most) => {
  const [, , says = new RegExp(`\\b${most}\\b`)] = SOURCES[name];
  expect(outcomes[name]).not.toEqual([]);
  for (const outcome of outcomes[name]) expect(outcome).toMatch(says);
});
