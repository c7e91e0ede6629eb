import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user } from "../../../packages/cli/test/user.ts";
import { branchIn, repository } from "./repository.ts";
import { change, peers, plan } from "./script.ts";

const project = {
  "package.json": JSON.stringify({ scripts: { test: "node test.cjs" } }),
  "test.cjs": `require("assert").equal(require("./add.cjs")(1, 2), 3);\nif (require("fs").existsSync("untracked.txt")) process.exit(1);`,
  "add.cjs": "module.exports = (a, b) => a - b;\n",
};
const peer = peers({
  mend: [change("add.cjs", "module.exports = (a, b) => a + b;\n")],
  document: [change("README.md", "Adds.\n")],
});

function model({ messages: given }) {
  const messages = given.map(({ role, content }) => ({ role, text: content ?? "" }));
  const leading = messages[0].text.includes("You lead peers");
  const reply = !leading
    ? peer({ messages })
    : messages.some(({ role }) => role === "tool")
      ? "Mended."
      : plan("mend", ["document", 1]);
  return typeof reply === "string" ? { text: reply } : { calls: [reply].flat() };
}

const ARGS = ["run", "--team", "collaboration", "--param", "peers=3", "--check", "npm test", "--yes", "Mend add."];

test("the command gives a branch that passes npm test, and leaves uncommitted changes as they were", async () => {
  const [repo, me] = [repository(project), await user(model)];
  const env = {
    XDG_DATA_HOME: repo.folder,
    npm_config_update_notifier: "false",
    DATANET_STORE: join(me.home, "store.db"),
  };
  const { code, stdout, stderr } = await me.run(ARGS, { cwd: repo.dir, env });
  expect([code, stdout], stderr).toEqual([0, expect.stringMatching(/^Mended\.\n\nThe result is the branch/)]);
  const branch = branchIn(stdout);
  expect(repo.changed(branch)).toEqual(["README.md", "add.cjs"]);
  repo.expectUntouched(join(repo.folder, "datanet/worktrees"));
  repo.git("clone", "-q", "--branch", branch, ".", me.path("clone"));
  execFileSync(process.execPath, ["test.cjs"], { cwd: me.path("clone") });
});

test("the command refuses a folder that is no repository, and calls no model", async () => {
  const me = await user(model);
  const { code, stderr } = await me.run(ARGS);
  expect([code > 0, stderr, me.endpoint.requests]).toEqual([
    true,
    expect.stringContaining("is not in a git repository"),
    [],
  ]);
});
