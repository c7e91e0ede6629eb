import { existsSync } from "node:fs";
import { createAgent, defineTool, scriptedModel } from "datanet";
import { expect } from "vitest";
import * as z from "zod";
import { call, expectRefusal, shell, test, user } from "./user.ts";

test("ls, show and log tell what is stored", async () => {
  const me = await user([call("list_files", {}, "Looking."), shell("make\nmake install")]);
  await me.run(["run", "Build it", "--id", "old", "--yes", "--check", "true"]);
  await me.run(["run", "Build it again", "--id", "new"]);

  expect((await me.run(["ls"])).stdout).toMatch(/^ID.*\nnew +waiting .*Build it again\nold +completed .*Build it\n$/);
  expect((await me.json(["ls"])).json).toMatchObject([{ id: "new", status: "waiting" }, { id: "old" }]);

  const { stdout } = await me.run(["show", "old"]);
  expect(stdout).toMatch(/check +true.*› Build it\nLooking\.\n✓ list_files.*make ↵ make install.*completed, verified/s);
  const { json } = await me.json(["show", "new"]);
  expect(json).toMatchObject({ status: "waiting", approvals: [{ tool: "shell" }], settings: { dir: me.dir } });
  expect(json.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);

  expect((await me.run(["log", "old"])).stdout).toMatch(/^ +1 .* network\/created .* run\/ended /s);
});

test("reading creates no store", async () => {
  const me = await user();
  expect(await me.json(["ls"])).toMatchObject({ code: 0, json: [] });
  expectRefusal(await me.run(["show", "a"]), 2, "go to the folder where it was started");
  expect(existsSync(me.path(".datanet"))).toBe(false);
});

test("a long conversation of another program can be read whole or in part, and is not driven", async () => {
  const me = await user();
  const ping = defineTool({ name: "ping", description: "", input: z.object({}), effect: "read", run: () => "pong" });
  const pings = Array.from({ length: 200 }, (_, n) => ({ calls: [{ id: `c${n}`, name: "ping", input: {} }] }));
  const agent = await createAgent({ id: "a", store: me.store, model: scriptedModel([...pings, "End"]), tools: [ping] });
  await agent.run("Ping");
  await agent.close();

  const lines = (await me.run(["log", "a", "--json"])).stdout.trimEnd().split("\n");
  const facts = lines.map((line) => JSON.parse(line));
  expect(facts.map(({ position }) => position)).toEqual(facts.map((_, index) => index + 1));
  expect(facts.filter(({ type }) => type === "call/settled")).toHaveLength(200);
  const head = await me.run(["log", "a"], { through: ["bash", "-c", 'set -o pipefail; "$@" | head -1', "bash"] });
  expect(head).toMatchObject({ code: 0, stderr: "" });
  expectRefusal(await me.run(["resume", "a"]), 2, "was not started by this command");
});
