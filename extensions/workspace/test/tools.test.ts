import { join } from "node:path";
import { expect, it } from "vitest";
import * as z from "zod";
import { createWorkspace } from "../src/paths/workspace.ts";
import { fixture } from "./fixture.ts";

it("offers six tools in a fixed order, and asks before any that changes something", () => {
  expect(fixture().tools.map(({ name, effect, approval }) => [name, effect, approval])).toEqual([
    ["read_file", "read", expect.any(Function)],
    ["write_file", "once", true],
    ["edit_file", "once", true],
    ["list_files", "read", undefined],
    ["search_files", "read", undefined],
    ["shell", "once", true],
  ]);
});

it("keeps the definitions short", () => {
  const definitions = fixture().tools.map(({ name, description, input }) => ({
    name,
    description,
    parameters: { ...z.toJSONSchema(input, { io: "input" }), $schema: undefined },
  }));
  expect(JSON.stringify(definitions).length).toBeLessThan(2000);
});

it.each(["missing", "file"])("refuses at once a workspace that is not a folder: %s", (name) => {
  const { dir } = fixture({ file: "x" });
  expect(() => createWorkspace(join(dir, name), [])).toThrow(expect.objectContaining({ code: "invalid-workspace" }));
});
