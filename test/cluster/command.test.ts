import { execSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { forkNetwork } from "@datanet/core";
import { expect, test } from "vitest";
import { call, expectRefusal, shell, user } from "../../packages/cli/test/user.ts";
import { PASSWORD } from "./rig/postgres.mjs";
import { serverForFile, storeAt, until } from "./rig/server.ts";

const server = await serverForFile();

test("the command works on a postgres:// store, a worker goes on after an approval, and the password shows nowhere", async () => {
  const url = server.url();
  const store = storeAt(url);
  const me = await user([shell("env; cat url.txt"), call("write_file", { path: "out.txt", content: "written" })]);
  const env = { DATANET_STORE: url, DATABASE_URL: url };
  me.write("url.txt", url);
  const worker = me.start(["worker", "--allow", "shell"], { env });
  const run = await me.run(["run", "Go", "--id", "a", "--allow", "shell"], { env });
  expect(run).toMatchObject({ code: 3, stderr: expect.stringMatching(/datanet approve a\b(?!.*--store)/) });

  await me.run(["approve", "a"], { env });
  await until(async () => (await store.info("a")).status === "completed");
  expect(me.read("out.txt")).toBe("written");
  expect(me.results()[0]).toMatch(/HOME=.*\[redacted\]/s);

  const exported = await me.run(["export", "a"], { env });
  expect((await me.run(["import", "-"], { input: exported.stdout })).code).toBe(0);
  const back = await me.run(["export", "a"]);
  expect((await me.run(["import", "-", "--id", "b"], { env, input: back.stdout })).code).toBe(0);
  const sessionOf = async (id) => (await store.read(id)).filter(({ log }) => log !== "");
  expect(await sessionOf("b")).toEqual(await sessionOf("a"));

  worker.child.kill("SIGTERM");
  const ended = await worker.ended;
  expect(ended).toMatchObject({ code: 0, stderr: expect.not.stringContaining("warning") });
  const shown = JSON.stringify([run, exported, ended, me.endpoint.requests]);
  for (const form of [PASSWORD, encodeURIComponent(PASSWORD)]) expect(shown).not.toContain(form);
});

test("a worker runs no network that asks for more than it was started with", async () => {
  const url = server.url();
  const store = storeAt(url);
  const me = await user([shell("touch ran")]);
  const env = { DATANET_STORE: url };
  mkdirSync(join(me.home, "outside"));
  me.write("pack.mjs", 'export default { name: "mine" };');
  const { json } = await me.json(["run", "Go", "--id", "rule", "--allow", "write_file"], { env });
  const { settings } = (await store.read("rule")).find(({ type }) => type === "settings/saved").data;
  const asks = {
    rule: [undefined, /--allow write_file/],
    dir: [{ dir: join(me.home, "outside") }, /--dir \S+outside/],
    endpoint: [{ baseUrl: `${me.endpoint.baseUrl}/other`, fromVariables: [] }, /--base-url http\S+other/],
    pack: [{ packs: { names: ["./pack.mjs"], from: me.dir, at: 0, digest: "" } }, /--pack \S+pack.mjs/],
    check: [{ checks: ["true"] }, /--check true/],
    executor: [{ executor: "harness" }, /--executor harness/],
  };
  for (const [id, [changed]] of Object.entries(asks)) {
    if (changed) await forkNetwork(store, "rule", { as: id, settings: { ...settings, ...changed } });
    await store.post(id, { id: "yes", data: { type: "decide", ids: [json.approvals[0].id], verdict: "approved" } });
  }

  const team = ["--team", "collaboration", "--param", "peers=1", "--param", "setup=touch ran"];
  me.write("a.txt");
  execSync("git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a", { cwd: me.dir });
  await me.run(["run", "Go", "--id", "setup", "--max-steps", "1", ...team], { env });
  await store.post("setup", { id: "more", data: { type: "run", key: "second", input: "Go" } });
  asks.setup = [undefined, /setup command.*--check 'touch ran'/];

  const { seen } = me.start(["worker"], { env });
  await until(() => Object.keys(asks).every((id) => seen.stderr.includes(`"${id}" will be tried again`)));
  for (const [, advice] of Object.values(asks)) expect(seen.stderr).toMatch(advice);
  expect(me.read("ran")).toBeUndefined();
});

test("what the server has started, a worker finishes", async () => {
  const url = server.url();
  const store = storeAt(url);
  const me = await user([shell("touch ran")]);
  const env = { DATANET_STORE: url };
  const serving = me.start(["serve", "--port", "0"], { env });
  const [, origin, token] = await until(() => /^(.*)\/#token=(.*)\n/.exec(serving.seen.stdout));
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const body = JSON.stringify({ preset: "coder", input: "Go" });
  const { id } = await (await fetch(`${origin}/api/networks`, { method: "POST", headers, body })).json();
  await until(async () => (await store.info(id)).status === "waiting");
  serving.child.kill("SIGKILL");

  me.start(["worker"], { env });
  await me.run(["approve", id], { env });
  await until(async () => (await store.info(id)).status === "completed");
  expect(me.read("ran")).toBe("");
});

test("the library says how to add the cluster's package where it is absent", () => {
  const program = `import { registerHooks } from "node:module";
    registerHooks({ resolve: (name, context, next) => next(name.replace("@datanet/cluster", "./absent.js"), context) });
    const { createRuntime } = await import("datanet");
    await createRuntime({ store: "postgres://127.0.0.1:${server.port}/postgres" }).catch(({ code }) => console.log(code));`;
  const args = ["--conditions=@datanet/source", "--input-type=module", "-e", program];
  expect(spawnSync(process.execPath, args, { cwd: import.meta.dirname, encoding: "utf8" }).stdout).toBe(
    "cluster-missing\n",
  );
});

test("a worker needs PostgreSQL, and a URL in quotes is not taken for a path", async () => {
  const me = await user();
  expectRefusal(await me.run(["worker"]), 2, /needs a store in PostgreSQL/);
  const quoted = await me.run(["ls"], { env: { DATANET_STORE: '"postgres://me:hunter2@127.0.0.1/db"' } });
  expectRefusal(quoted, 2, /a URL that starts with postgres:/);
  expect(quoted.stderr).not.toContain("hunter2");
});
