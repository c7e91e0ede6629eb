import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { scriptedEndpoint } from "@datanet/executor-minimal/testing";
import { expect } from "vitest";
import { expectRefusal, KEY, test, user } from "./user.ts";

// The tests of this file run side by side, since this one spends seconds between its attempts.
test("a dead endpoint is named, and the task goes on at another", async () => {
  const me = await user([]);
  const dead = await scriptedEndpoint(() => ({}));
  await dead.close();
  const failed = await me.json(["run", "My task", "--id", "a", "--base-url", dead.baseUrl]);
  expectRefusal(failed, 1, `${dead.baseUrl} cannot be reached`);
  expect([failed.json.error.code, failed.stderr.match(/trying again/g).length]).toEqual(["unreachable", 1]);
  expect((await me.run(["resume", "a", "--base-url", me.endpoint.baseUrl])).code).toBe(0);
  expect(me.endpoint.requests[0].raw).toContain("My task");
});

test.for([
  ["no model", ["run", "Go"], { env: { DATANET_MODEL: undefined } }, /No model is set.*--model/],
  ["no key", ["run", "Go", "--model", "openai/x"], { env: { DATANET_BASE_URL: undefined } }, /OPENAI_API_KEY/],
  ["an empty task", ["run"], { input: " \n" }, /task is empty/],
  ["a task in Latin-1", ["run"], { input: Buffer.from("Café noir", "latin1") }, /Save it as UTF-8/],
  ["a task that is too long", ["run"], { input: Buffer.alloc(17e6, "a") }, /over 16 MB/],
  ["a task with no quotes", ["run", "Fix", "it"], {}, /in quotes/],
  ["an unknown option", ["run", "Go", "--max-step", "3"], {}, /Did you mean --max-steps/],
  ["a limit that is no number", ["run", "Go", "--max-steps", "ten"], {}, /--max-steps.*whole number/],
  ["a cost limit with no price", ["run", "Go", "--max-cost", "1"], {}, /--price/],
  ["a rule for no tool", ["run", "Go", "--allow", "shel"], {}, /Did you mean "shell"/],
  ["a rule with a no-break space", ["run", "Go", "--allow", "shell:npm\u00a0test"], {}, /invisible/],
  ["an unknown team", ["run", "Go", "--team", "projekt"], {}, /Did you mean "project"/],
  ["an unknown parameter", ["run", "Go", "--team", "review", "--param", "concern=a"], {}, /Did you mean "concerns"/],
  ["a parameter out of range", ["run", "Go", "--team", "review", "--param", "concerns=[]"], {}, /concerns.*1/],
  ["a parameter with no team", ["run", "Go", "--param", "a=1"], {}, /Give --team/],
  ["a pack that is missing", ["run", "Go", "--pack", "nowhere"], {}, /--pack: The pack "nowhere" is neither/],
  ["an age with no unit", ["prune", "--older-than", "30"], {}, /such as 30d/],
  ["a folder that is missing", ["run", "Go", "--dir", "nowhere"], {}, /nowhere is not a folder/],
])("refuses %s before it stores or sends anything", async ([, args, options, message]) => {
  const me = await user([]);
  const refused = await me.json(args, options);
  expectRefusal(refused, 2, message);
  expect(refused.json).toMatchObject({ status: "failed", error: { message: expect.stringMatching(message) } });
  expect([existsSync(me.store), me.endpoint.requests]).toEqual([false, []]);
});

test("every command refuses an unknown id, and names the nearest", async () => {
  const me = await user([]);
  await me.run(["run", "Go", "--id", "ticket"]);
  for (const [name, ...rest] of [["resume"], ["approve"], ["deny"], ["send", "Hi"], ["cancel"], ["show"], ["log"]]) {
    const refused = await me.json([name, "tiket", ...rest]);
    expectRefusal(refused, 2, 'Did you mean "ticket"?');
    expect(refused.json).toMatchObject({ id: "tiket", error: { code: "unknown-id" } });
  }
  expect((await me.json(["ls"])).json).toHaveLength(1);
});

test("a wrong key fails at once, is not shown, and the task goes on with the right one", async () => {
  const me = await user(() => {
    const { authorization } = me.endpoint.requests.at(-1).headers;
    if (authorization === `Bearer ${KEY}`) return { text: "In." };
    return { status: 401, body: { error: { message: `Incorrect API key: ${authorization}` } } };
  });
  const refused = await me.json(["run", "Go", "--id", "a"], { env: { DATANET_API_KEY: "sk-wrong-0123456789" } });
  expectRefusal(refused, 1, "DATANET_API_KEY");
  expect([refused.json.error.code, me.endpoint.requests.length]).toEqual(["auth", 1]);
  expect(refused.stdout + refused.stderr).not.toContain("sk-wrong");
  expect(await me.run(["resume", "a"], { env: { DATANET_API_KEY: KEY } })).toMatchObject({ code: 0, stdout: "In.\n" });
});

function makeNewer(path) {
  const db = new DatabaseSync(path);
  db.exec("PRAGMA user_version = 99");
  db.close();
}

// Root may write to any file, until it gives that power up.
const MORTAL = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

test.for([
  ["store-corrupt", (path) => writeFileSync(path, readFileSync(path).fill("x", 4096)), /is damaged/],
  ["store-newer", makeNewer, /format 99.*Upgrade/],
  ["store-read-only", (path) => chmodSync(path, 0o400), /is read-only/],
])("%s is refused by name, and the file is left as it was", async ([code, spoil, message]) => {
  const me = await user([]);
  await me.run(["run", "Go", "--id", "a"]);
  spoil(me.store);
  const before = readFileSync(me.store);
  for (const args of [
    ["run", "Go"],
    ["send", "a", "More"],
  ]) {
    const refused = await me.json(args, { through: MORTAL });
    expectRefusal(refused, 2, message);
    expect(refused.json.error.code).toBe(code);
  }
  expect([readFileSync(me.store).equals(before), me.endpoint.requests.length]).toEqual([true, 1]);
});
