import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { call, HELD, isRunning, shell, test, until, user } from "./user.ts";

const PROBE = `node --input-type=module -e 'import { Option } from "./index.js"; process.exit(new Option("--a <b>").takesValue() ? 0 : 1)'`;

test("changes a real package, is killed inside a command, does not run it again, and ends verified", async () => {
  const old = "  isBoolean() {";
  const added = `  takesValue() {\n    return this.required || this.optional;\n  }\n\n${old}`;
  const me = await user([
    call("search_files", { pattern: "isBoolean\\(\\) \\{" }),
    call("read_file", { path: "lib/option.js" }),
    shell(PROBE),
    call("edit_file", { path: "lib/option.js", old, new: added }),
    shell(`cd ..; ${HELD}`),
    shell(PROBE),
    { text: "Added Option.takesValue()." },
  ]);
  const source = fileURLToPath(new URL("../node_modules/commander/", import.meta.url));
  cpSync(source, me.path("commander"), { recursive: true, dereference: true });
  const before = me.read("commander/lib/option.js");

  const task = ["run", "Add Option.takesValue()", "--id", "job", "--dir", "commander", "--check", PROBE, "--yes"];
  const env = { DATANET_MODEL: undefined, DATANET_BASE_URL: undefined };
  const first = me.start([...task, "--model", "scripted", "--base-url", me.endpoint.baseUrl], { env });
  const pid = await me.began();
  first.child.kill("SIGKILL");
  await first.ended;
  await until(() => !isRunning(pid));
  expect((await me.json(["ls"])).json[0].status).toBe("interrupted");

  const { code, json, stderr } = await me.json(["resume", "job"], { env });
  expect([code, json]).toMatchObject([0, { status: "completed", verified: true, text: "Added Option.takesValue()." }]);
  expect(stderr).toMatch(/✗ shell cd .* interrupted, not run again/);
  expect(me.read("began")).toBe(`${pid}\n`);
  expect(me.read("commander/lib/option.js")).toBe(before.replace(old, added));
  const expected = [/^lib\/option\.js:\d+/, /class Option/, /not a function/, /replaced 1/, /unknown/, /Exit code 0/];
  expect(me.results()).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(me.endpoint.requests).toHaveLength(7);
});
