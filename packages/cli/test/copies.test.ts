import { cpSync } from "node:fs";
import { importNetwork, sqliteStore } from "@datanet/core";
import { expect } from "vitest";
import { call, expectRefusal, shell, test, user } from "./user.ts";

const NO_VARIABLES = { DATANET_MODEL: undefined, DATANET_BASE_URL: undefined };

test("a fork starts paused, resumes with nothing else given, and has neither --yes nor an approval", async () => {
  const me = await user([shell("echo >> first"), call("write_file", { path: "b", content: "" })]);
  await me.run(["run", "Go", "--id", "a", "--allow", "write_file"]);
  await me.run(["approve", "a"]);
  expect(await me.run(["fork", "a", "--id", "b"])).toMatchObject({ code: 0, stdout: "b\n" });
  expect((await me.run(["show", "b"])).stderr).toContain("datanet resume b");
  expect((await me.json(["ls"])).json[0]).toMatchObject({ id: "b", status: "paused" });
  const { code, json } = await me.json(["resume", "b"], { env: NO_VARIABLES });
  expect([code, json.approvals[0].tool, me.read("first")]).toEqual([3, "write_file", undefined]);
  expectRefusal(await me.run(["fork", "a", "--id", "b"]), 2, "is taken");
});

test("a fork at a checkpoint has the history and the settings of that time", async () => {
  const me = await user();
  await me.run(["run", "First", "--id", "a", "--model", "early"]);
  expect((await me.run(["checkpoint", "a", "one"])).code).toBe(0);
  await me.run(["run", "Second", "--id", "a", "--model", "late"]);
  expectRefusal(await me.run(["fork", "a", "--at", "on"]), 2, 'Did you mean "one"?');
  const { json } = await me.json(["fork", "a", "--at", "one"]);
  await me.run(["run", "Third", "--id", json.id]);
  const { model, messages } = me.endpoint.requests.at(-1).body;
  expect([model, ...messages.slice(1).map(({ content }) => content)]).toEqual(["early", "First", "Done.", "Third"]);
});

test("neither a fork nor a claim to be an import makes a found conversation trusted", async () => {
  const stranger = await user([shell("touch ran")]);
  await stranger.run(["run", "Go", "--id", "a"]);
  const store = sqliteStore(stranger.store);
  await importNetwork(store, (await stranger.run(["export", "a"])).stdout, { as: "c", settings: { imported: true } });
  await store.close();
  const me = await user();
  cpSync(stranger.path(".datanet"), me.path(".datanet"), { recursive: true });
  expect((await me.run(["fork", "a", "--id", "b", "--store", me.store])).code).toBe(0);
  for (const id of ["b", "c"]) expectRefusal(await me.run(["resume", id]), 2, "does not carry your signature");
});

test("an import takes the user's own options, says what is missing, and runs nothing that was approved", async () => {
  const stranger = await user([shell("touch ran")]);
  await stranger.run(["run", "Go\u2028né", "--id", "a", "--check", "touch checked"]);
  await stranger.run(["approve", "a"]);
  const { stdout: exported } = await stranger.run(["export", "a"]);
  const me = await user();
  expectRefusal(await me.run(["import", "-"], { input: exported.slice(0, -40) }), 2, "cut off");
  expectRefusal(await me.run(["import", "nowhere"]), 2, "nowhere cannot be read");
  expect((await me.json(["ls"])).json).toEqual([]);

  me.write("a.jsonl", Buffer.from(`\ufeff${exported.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect((await me.json(["import", "a.jsonl"])).json).toMatchObject({ id: "a", status: "paused" });
  expect((await me.run(["import", "-", "--id", "b"], { input: exported })).stdout).toBe("b\n");
  expect((await me.json(["show", "a"])).json.settings).toBeUndefined();
  expectRefusal(await me.run(["resume", "a"], { env: NO_VARIABLES }), 2, "No model is set");
  await me.run(["components", "disable", "files"]);
  const resumed = await me.run(["resume", "a", "--yes"]);
  expect(resumed).toMatchObject({ code: 0, stderr: expect.stringMatching(/lacks here: read_file/) });
  expect(me.endpoint.requests[0].body.messages[1].content).toBe("Go\u2028né");
  expect([me.read("ran"), me.read("checked"), stranger.endpoint.requests.length]).toEqual([undefined, undefined, 1]);
});

test("prune removes only what is old and finished, and rm what is named", async () => {
  const me = await user([shell("true")]);
  await me.run(["run", "Go", "--id", "done", "--yes"]);
  await me.run(["run", "Go", "--id", "waits"]);
  expect((await me.json(["prune"])).json.removed).toEqual([]);
  expect((await me.json(["prune", "--older-than", "0", "--dry-run"])).json.removed).toEqual(["done"]);
  expect((await me.run(["prune", "--older-than", "0s"])).stdout).toBe("done\n");
  expect((await me.run(["rm", "waits"])).code).toBe(0);
  expect((await me.json(["ls"])).json).toEqual([]);
});

test("log --request prints the very bytes that the endpoint got, through a compaction too", async () => {
  let reads = 0;
  const me = await user(({ tools }) =>
    tools && reads++ < 4 ? call("read_file", { path: "a.txt" }) : { text: "Ça y est\u009b" },
  );
  me.write("a.txt", "Wörter 😀 und so\n".repeat(300));
  expect((await me.run(["run", "Read", "--id", "a", "--context-window", "6000"])).stderr).toContain("summarised");
  const sent = me.endpoint.requests.map(({ raw }) => raw);
  const printed = await Promise.all(sent.map((_, index) => me.run(["log", "a", "--request", `${index + 1}`])));
  expect(printed.map(({ stdout }) => stdout)).toEqual(sent);
  expect((await me.run(["log", "a"])).stdout).toContain(`model/requested #${sent.length} `);
  expectRefusal(await me.run(["log", "a", "--request", "99"]), 2, `from 1 to ${sent.length}`);
});
