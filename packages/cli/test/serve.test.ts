import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, defineTool, scriptedModel } from "datanet";
import { expect } from "vitest";
import * as z from "zod";
import { call, expectRefusal, HELD, shell, test, until, user } from "./user.ts";

const WRITE = call("write_file", { path: "a.txt", content: "new\n" });

async function serving(me, args = [], options = {}) {
  const running = me.start(["serve", "--port", "0", ...args], options);
  await until(() => running.seen.stdout.includes("\n") || running.child.exitCode !== null);
  expect(running.seen.stdout, running.seen.stderr).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]+\n$/);
  const [origin, token] = running.seen.stdout.trim().split("/#token=");
  async function api(path, body = undefined) {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const init = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
    return (await fetch(`${origin}/api${path}`, init)).json();
  }
  const reaches = (id, status) =>
    until(async () => {
      const network = await api(`/networks/${id}`);
      return network.status === status && network;
    });
  const approve = ({ network, id }) => api(`/networks/${network}/approvals/${id}`, { verdict: "approved" });
  function stop(signal) {
    running.child.kill(signal);
    return running.ended;
  }
  return { api, reaches, approve, stop, token, seen: running.seen };
}

test("the demo needs no key, survives a kill, and changes a file once its grandchild is approved", async () => {
  const me = await user();
  const args = ["--demo", "--store", join(me.home, "demo/store.db")];
  const env = {
    DATANET_MODEL: "",
    DATANET_BASE_URL: "",
    DATANET_SERVER_TOKEN: "a-token-of-my-own-choice",
    TMPDIR: me.home,
  };
  const first = await serving(me, args, { env });
  const { notice, agents } = await first.api("/catalog");
  expect(notice).toContain("scripted");
  const { id } = await first.api("/networks", { agent: agents[0].id, input: agents[0].example });
  await until(async () => (await first.api(`/networks/${id}/graph`)).agents[1].state === "working");
  await first.stop("SIGKILL");

  const { reaches, approve, stop, token } = await serving(me, args, { env });
  const [approval] = (await reaches(id, "waiting")).approvals;
  expect(approval).toMatchObject({ managers: ["engineer", "lead"], preview: expect.stringMatching(/^\+.*a - b/m) });
  await approve(approval);
  expect((await reaches(id, "completed")).text).toMatch(/^Fixed/);
  expect(readFileSync(join(me.home, "demo/datanet-demo-project/median.js"), "utf8")).toContain("a - b");
  expect([token, me.endpoint.requests]).toEqual([env.DATANET_SERVER_TOKEN, []]);
  expect(await stop("SIGTERM")).toMatchObject({ code: 0, stderr: expect.not.stringContaining(token) });
});

test("SIGTERM lets a command in flight finish, and only a server for the same folder goes on", async () => {
  const me = await user([shell(HELD), WRITE]);
  const first = await serving(me, ["--allow", "shell"]);
  const { id } = await first.api("/networks", { preset: "coder", input: "Go" });
  await me.began();
  const stopped = first.stop("SIGTERM");
  await until(() => first.seen.stderr.includes("Stopping"));
  me.write("go");
  expect((await stopped).code).toBe(0);

  const clone = join(me.home, "clone");
  cpSync(me.dir, clone, { recursive: true });
  mkdirSync(me.path("other"));
  // The first has another folder. The second has the same, and a store that came with a copy.
  for (const [args, cwd] of [
    [["--dir", "other"], me.dir],
    [["--dir", me.dir], clone],
  ]) {
    const { api, stop } = await serving(me, args, { cwd });
    expect(await api(`/networks/${id}`)).toMatchObject({ status: "interrupted", served: false });
    await stop("SIGTERM");
  }
  expect(me.endpoint.requests).toHaveLength(1);

  const { reaches, api } = await serving(me);
  expect((await reaches(id, "waiting")).approvals).toMatchObject([{ tool: "write_file" }]);
  expect(me.results()[0]).toMatch(/exit code 0/i);
  expect((await me.run(["resume", id, "--yes"])).code).toBe(0);
  expect(await api(`/networks/${id}`)).toMatchObject({ served: false });
});

test("shows the command line's conversation and posts to it, and leaves its work to the command line", async () => {
  const me = await user([shell(HELD), WRITE]);
  const run = me.start(["run", "Go", "--id", "mine", "--allow", "shell"]);
  const { api, reaches, approve } = await serving(me, ["--yes"]);
  await me.began();
  expect(await api("/networks/mine/messages", { text: "From the studio" })).toMatchObject({
    status: "running",
    served: false,
  });
  me.write("go");
  expect((await run.ended).code).toBe(3);
  expect(JSON.stringify(me.endpoint.requests.at(-1).body)).toContain("From the studio");

  await approve((await api("/approvals")).approvals[0]);
  await reaches("mine", "interrupted");
  expect((await api("/networks/mine/resume", {})).error.code).toBe("not-served");
  expect(me.read("a.txt")).toBeUndefined();
  expect((await me.run(["resume", "mine"])).code).toBe(0);
  expect(me.read("a.txt")).toBe("new\n");
});

test("offers no preset of a project that is not trusted, and refuses a port that is taken", async () => {
  const me = await user();
  me.write("presets/theirs/preset.yaml", "description: Theirs\n");
  const { api } = await serving(me);
  expect((await api("/catalog")).presets).toContainEqual(expect.objectContaining({ id: "theirs", on: false }));
  expect((await api("/networks", { preset: "theirs", input: "Go" })).error.message).toContain("datanet trust");
  expectRefusal(await me.run(["serve", "--port", new URL(me.endpoint.baseUrl).port]), 2, /it is in use/);
});

test("a network gets the server's options, whatever its request was", async () => {
  const me = await user([call("list_files", {}), call("list_files", {})]);
  const { api, reaches } = await serving(me, ["--max-steps", "1", "--no-sandbox"]);
  const { id } = await api("/networks", { preset: "reader", input: "Go" });
  await reaches(id, "failed");
  expect(me.endpoint.requests).toHaveLength(1);
  const { facts } = await api(`/networks/${id}/facts?after=0`);
  expect(facts[0].data.scope).toBe(`project:${me.dir}`);
  expect(facts.find(({ type }) => type === "settings/saved").data.settings).toMatchObject({ sandbox: false });
});

test("with no model, a program's agent is shown and approved, and nobody is told to resume it here", async () => {
  const me = await user();
  const pay = defineTool({ name: "pay", description: "Pay", input: z.object({}), approval: true, run: () => "Paid" });
  const model = scriptedModel([call("pay", {}), "Done."]);
  await using agent = await createAgent({ id: "bill", model, tools: [pay], store: me.path(".datanet/store.db") });
  await agent.run("Pay the bill");

  const env = { DATANET_MODEL: "", DATANET_COMPONENT_ROOT: me.path("no-such-pack") };
  const { api, approve, stop } = await serving(me, [], { env });
  expect(await api("/catalog")).toMatchObject({ notice: expect.stringContaining("--model"), presets: [] });
  await approve((await api("/networks/bill")).approvals[0]);
  expect((await stop("SIGTERM")).code).toBe(0);
  // One at a time: while `send` owns the network, `show` takes it for running.
  for (const args of ["show bill", "fork bill", "send bill Hi"]) {
    const { stderr } = await me.run(args.split(" "));
    expect(stderr).toContain("the program that started it");
    expect(stderr).not.toContain("datanet resume");
  }
  expect((await agent.resume()).text).toBe("Done.");
});
