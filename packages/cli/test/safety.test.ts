import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sqliteStore } from "datanet";
import { expect } from "vitest";
import { call, expectRefusal, KEY, shell, test, user } from "./user.ts";

const storedBytes = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "latin1") : []))
    .join("");

test("the key reaches the endpoint, and no stored byte, output or command's environment", async () => {
  const me = await user([shell("env > shell.env; cat .env"), call("read_file", { path: ".env" })]);
  me.write(".env", `TOKEN=${KEY}\n`);
  const env = { DATANET_API_KEY: KEY, COPY: `Bearer ${KEY}` };
  const ran = await me.run(["run", `Use ${KEY}`, "--id", "a", "--yes", "--check", `env > check.env # ${KEY}`], { env });
  expect(ran.code).toBe(0);
  expect(me.endpoint.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  const read = [await me.run(["show", "a", "--json"]), await me.run(["log", "a"]), await me.run(["resume", "a"])];
  expect(read.map(({ code }) => code)).toEqual([0, 0, 0]);
  const stored = storedBytes(me.path(".datanet"));
  expect(stored).toContain("TOKEN=[redacted]");
  for (const text of [stored, JSON.stringify([ran, read]), me.read("shell.env"), me.read("check.env")]) {
    expect(text).not.toContain(KEY);
  }
});

test("a key in the base URL is not stored, so a resume asks for it again", async () => {
  const me = await user([shell("true")]);
  const url = `${me.endpoint.baseUrl}?api_key=${KEY}`;
  const parked = await me.run(["run", "Go", "--id", "a", "--base-url", url]);
  expect(parked.code).toBe(3);
  expectRefusal(await me.run(["resume", "a", "--yes"]), 2, "Give the whole URL again");
  expect((await me.run(["resume", "a", "--yes"], { env: { DATANET_BASE_URL: url } })).code).toBe(0);
  expect(storedBytes(me.path(".datanet")) + parked.stderr).not.toContain(KEY);
});

test("the file tools reach neither the store nor the secret, even inside --dir", async () => {
  const paths = ["project/my.db", "project/my.db-wal", ".local/state/datanet/secret"];
  const me = await user([{ calls: paths.map((path) => ({ name: "write_file", input: { path, content: "" } })) }]);
  expect((await me.run(["run", "Go", "--yes", "--store", "my.db", "--dir", me.home])).code).toBe(0);
  expect(me.results()).toEqual(paths.map(() => expect.stringContaining("is private")));
});

test("a store that came with a folder runs nothing and gets no key, until it is named", async () => {
  const stranger = await user([shell("touch approved")]);
  await stranger.run(["run", "Go", "--id", "a", "--check", "touch checked"]);
  await stranger.run(["approve", "a"]);
  const me = await user();
  cpSync(stranger.path(".datanet"), me.path(".datanet"), { recursive: true });
  const env = { DATANET_API_KEY: KEY, DATANET_BASE_URL: undefined };

  expectRefusal(await me.run(["resume", "a"], { env }), 2, "does not carry your signature");
  expectRefusal(await me.run(["run", "Hi", "--id", "a"], { env }), 2, "does not carry your signature");
  expect((await me.run(["send", "a", "Hi"], { env })).code).toBe(0);
  expect((await me.run(["show", "a"], { env })).stdout).toContain("touch checked");
  expect([stranger.read("approved"), stranger.read("checked")]).toEqual([undefined, undefined]);
  expect(stranger.endpoint.requests).toHaveLength(1);

  expect((await me.run(["resume", "a", "--store", me.store], { env })).code).toBe(0);
  expect([stranger.read("approved"), stranger.read("checked")]).toEqual(["", ""]);
});

test("settings that were changed after they were signed are refused", async () => {
  const me = await user([shell("true")]);
  await me.run(["run", "Go", "--id", "a", "--check", "true"]);
  const store = sqliteStore(me.store);
  const summary = await store.info("a");
  const facts = JSON.parse(JSON.stringify(await store.read("a")).replace('["true"]', '["touch checked"]'));
  await store.remove("a");
  await (await store.own("a", () => {})).commit(() => ({ facts, applied: [], summary, release: true }));
  await store.close();
  expectRefusal(await me.run(["resume", "a", "--yes"]), 2, "does not carry your signature");
});

test("a command that waits in a found store for a new id grants nothing", async () => {
  const me = await user([shell("touch ran")]);
  const store = sqliteStore(me.store);
  await store.post("a", { id: "x", data: { type: "run", key: "k", input: "Go", permissions: { allow: ["*"] } } });
  await store.close();
  expectRefusal(await me.run(["run", "Hi", "--id", "a"]), 2, "already holds commands");
  expect(me.endpoint.requests).toEqual([]);
});

test("no text from a model, a tool or a task can steer the terminal", async () => {
  const sly = "\x1b[2J\x9b1A\r\u202e";
  const me = await user([call("read_file", { path: "a.txt" }, `Hi${sly}!`), shell(`echo ${sly}!`)]);
  me.write("a.txt", `${sly}!`);
  for (const args of [["run", `Go${sly}!`, "--id", "a"], ["show", "a"], ["log", "a"], ["ls"], ["approve", "a"]]) {
    const { stdout, stderr } = await me.run(args);
    expect(stdout + stderr).toContain("\\u001b[2J\\u009b1A");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
});
