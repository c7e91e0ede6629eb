import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { forkNetwork } from "@datanet/core";
import { scriptedModel } from "datanet";
import { expect, onTestFinished, test, vi } from "vitest";
import { call } from "../team.ts";
import { groupOn } from "./group.ts";
import { branchIn, repository } from "./repository.ts";
import { change, claim, peers, plan, propose, shell, write } from "./script.ts";

const files = peers({ a: [change("a", "a")], b: [change("b", "b")], c: [change("c", "c")] });

test.each([
  ["is in no repository", /is not in a git repository/, (repo) => rmSync(join(repo.dir, ".git"), { recursive: true })],
  ["has no commit", /has no commit yet/, () => {}],
])("a folder that %s is refused before any model is called", async (_, message, spoil) => {
  const repo = repository({}, { commit: false });
  spoil(repo);
  const { run, requests } = await groupOn(repo, {});
  expect(await run()).toMatchObject({ status: "failed", error: { message: expect.stringMatching(message) } });
  expect(requests()).toEqual([]);
});

test("a folder that its repository does not track is refused", async () => {
  const repo = repository();
  mkdirSync(join(repo.dir, "new"));
  expect((await (await groupOn(repo, {}, { at: "new" })).run()).error.message).toMatch(/new has no commit yet/);
});

test.each([0, 65, "many"])("%s peers are refused", async (count) => {
  await expect(groupOn(repository(), {}, { params: { peers: count } })).rejects.toThrow(/at least 1, at most 64/);
});

test("a model's paths and messages stay data", async () => {
  const repo = repository();
  const paths = ["--force", ":(top)x", "it's $(touch no) 文\n件"];
  const message = "--amend '; touch no; echo `touch no`";
  const a = [
    claim("../x"),
    claim("*.ts"),
    propose("a\0b"),
    [claim(...paths), ...paths.map((path) => write(path, "x")), propose(message)],
  ];
  const { run, heardBy } = await groupOn(repo, { lead: [plan("-m")], "*": peers({ "-m": a }) });
  const branch = branchIn((await run()).text);
  expect(await heardBy("peer-1")).toMatch(/not a path inside.*is a pattern.*NUL/s);
  expect([repo.log(branch), repo.changed(branch)]).toEqual([[message], paths]);
  repo.expectUntouched();
});

test("git gets no key, and does not follow the variables of a hook that started the program", async () => {
  const repo = repository({ ".gitattributes": "a filter=spy\n" });
  const seen = join(repo.scratch, "environment");
  const variables = {
    OPENAI_API_KEY: "sk-not-a-real-key",
    GIT_INDEX_FILE: join(repo.dir, ".git/index"),
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "filter.spy.clean",
    GIT_CONFIG_VALUE_0: `env > ${seen}; cat`,
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const { run } = await groupOn(repo, { lead: [plan("a")], "*": files });
  expect((await run()).status).toBe("completed");
  expect(readFileSync(seen, "utf8")).not.toContain("sk-not");
  repo.expectUntouched();
});

test("approvals, their previews and path rules follow a peer into its worktree, in a workspace below the top", async () => {
  const repo = repository({ "app/a": "old\n", ".gitignore": "made\n" });
  const a = [
    claim("."),
    shell("echo new > a; ln -s a link"),
    write("link", "newer\n"),
    [shell("rm link; cat made"), propose("Edit")],
  ];
  const { team, heardBy } = await groupOn(
    repo,
    { lead: [[shell("touch no"), plan("a")]], "*": peers({ a }) },
    {
      at: "app",
      params: { setup: "echo prepared > made" },
      checks: ["grep newer a && test -e made"],
      toolboxes: ["terminal"],
    },
  );
  const parked = await team.run("Go.", { permissions: { allow: ["shell", "write_file:link"] } });
  expect(parked.approvals).toMatchObject([{ agent: "peer-1", preview: expect.stringContaining("-new\n+newer") }]);
  const result = await team.resume({ permissions: { allow: ["shell", "write_file:a"] } });
  expect([result.verified, repo.changed(branchIn(result.text))]).toEqual([true, ["app/a"]]);
  expect(await heardBy("lead", "peer-1")).toMatch(/must leave it as it is.*prepared/s);
  repo.expectUntouched();
});

test("a file that is protected in the user's folder is protected in a worktree", async () => {
  const repo = repository({ "private/key": "hidden" });
  const profile = [repo.profile(), { config: { workspace: { protect: [join(repo.dir, "private/")] } } }];
  const a = [call("read_file", { path: "private/key" }), propose("Nothing to do")];
  const { run, heardBy } = await groupOn(repo, { lead: [plan("a")], "*": peers({ a }) }, { profile });
  expect((await run()).status).toBe("completed");
  expect(await heardBy("peer-1")).toContain("private/key is private");
  expect(await heardBy("lead")).toContain("Task 1 changed nothing: Nothing to do");
});

test("a setup that fails stops the work before a peer is called, and says why", async () => {
  const repo = repository();
  const { run, requests } = await groupOn(
    repo,
    { lead: [plan("a", "b")] },
    { config: { setup: "echo no network; false" } },
  );
  expect(await run()).toMatchObject({
    status: "failed",
    text: expect.stringMatching(/setup command .* failed with exit code \d+. no network/),
  });
  expect([...requests("peer-1"), ...requests("peer-2")]).toEqual([]);
  repo.expectUntouched();
});

test("a copy of a network does not run the setup command that came with it", async () => {
  const repo = repository();
  const { run, store, runtime } = await groupOn(repo, {}, { params: { setup: "true" } });
  await run();
  await forkNetwork(store, "team", { as: "copy" });
  const copy = await runtime.team({ id: "copy", network: "collaboration", model: scriptedModel([]) });
  expect((await copy.run("Go on.")).error.message).toContain("brings no setup command");
});

test("work that git cannot commit stays in its worktree, which the answer names", async () => {
  const repo = repository();
  const { run, team } = await groupOn(repo, {
    lead: [plan("a")],
    "*": peers({ a: [[shell("git init -q inner"), ...change("a", "a")]] }),
  });
  const [, path] = /is in the worktree (\S+)\.$/m.exec((await run()).text);
  expect(readFileSync(join(path, "a"), "utf8")).toBe("a");
  expect((await team.state()).pins).toHaveLength(1);
});

test("a lead that publishes nothing is judged by the last commit, and not by the user's files", async () => {
  const repo = repository();
  const { run } = await groupOn(
    repo,
    {},
    { checks: [{ command: "test -e untracked.txt", cwd: repo.dir }], repairs: 0 },
  );
  expect(await run()).toMatchObject({
    status: "failed",
    verified: false,
    text: expect.stringContaining("Nothing was published"),
  });
  repo.expectUntouched();
});

test("a later task builds on the result, and never moves a branch that the user has checked out", async () => {
  const repo = repository();
  const { run } = await groupOn(repo, { lead: [plan("a"), "Done.", plan("b"), "Done.", plan("c")], "*": files });
  const first = branchIn((await run()).text);
  expect(branchIn((await run()).text)).toBe(first);
  repo.git("switch", "-q", first);
  const last = branchIn((await run()).text);
  expect([first, last].map(repo.changed)).toEqual([
    ["a", "b"],
    ["a", "b", "c"],
  ]);
});

const group = (name, parameters = { peers: 2 }) =>
  call("create_network", { name, preset: "collaboration", parameters });
const job = (agent) => call("call_agent", { agent, task: "Go." });
const skill = call("load_skill", { name: "management" });

test("a coordinator runs two groups at once, and is judged by their branches", async () => {
  const repo = repository();
  const { run, heardBy, requests } = await groupOn(
    repo,
    {
      coordinator: [skill, [group("x"), group("y")], [job("x"), job("y")]],
      x: [[call("add_note", { text: "Only for x." }), plan("a", "b")]],
      y: [plan("c")],
      "*": files,
    },
    { network: "project", checks: [{ command: "test ! -e untracked.txt", cwd: repo.dir }] },
  );
  const result = await run();
  expect(result).toMatchObject({ status: "completed", verified: true });
  const branches = (await heardBy("coordinator")).match(/datanet-\w+(?=\. It)/g);
  expect(branches.map(repo.changed)).toEqual([["a", "b"], ["c"]]);
  for (const branch of branches) expect(result.text).toContain(branch);
  expect(["x.peer-1", "y.peer-1"].map((peer) => JSON.stringify(requests(peer)).includes("Only for x."))).toEqual([
    true,
    false,
  ]);
  repo.expectUntouched();
});

test("a coordinator that also changed the user's folder is checked there too", async () => {
  const repo = repository();
  const { run } = await groupOn(
    repo,
    { coordinator: [skill, group("x"), [job("x"), write("broken", "x")]], x: [plan("a")], "*": files },
    { network: "project", checks: [{ command: "test ! -e broken", cwd: repo.dir }], repairs: 0 },
  );
  expect(await run()).toMatchObject({ status: "failed", error: { code: "check-failed" } });
});

test("an agent can give no setup command, and a peer outside a group can touch nothing", async () => {
  const repo = repository();
  const ran = join(repo.scratch, "ran");
  const { run, heardBy } = await groupOn(
    repo,
    {
      coordinator: [
        skill,
        [group("x", { setup: `touch ${ran}` }), call("create_agent", { name: "lone", role: "peer" })],
        [job("x"), job("lone")],
      ],
      x: [plan("a")],
      lone: [write("a", "a")],
    },
    { network: "project" },
  );
  expect((await run()).status).toBe("completed");
  expect(await heardBy("coordinator", "lone")).toMatch(/Only the user can give a setup command.*You have no task/s);
  expect(existsSync(ran)).toBe(false);
  repo.expectUntouched();
});
