import { spawn, spawnSync } from "node:child_process";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { agentWith } from "./agent.ts";
import { isRunning, odd, served, until } from "./servers.ts";

const UNKNOWN = (why) => ({ error: "interrupted", text: expect.stringMatching(new RegExp(`${why}.*is unknown`)) });

test.each([
  ["dies", { do: "die" }, {}, "exit code 7"],
  ["does not answer", { do: "hang" }, { callSeconds: 1 }, "over 1 s, its callSeconds"],
  ["answers without end", { do: "repeat", value: 33_000_000 }, {}, "too large"],
])("a call whose server %s has an unknown outcome and is not sent again", async (_, input, fields, why) => {
  const server = odd({ tools: ["t"] }, fields);
  const { call } = await agentWith({ s: server.config });
  expect(await call("mcp__s__t", input)).toMatchObject(UNKNOWN(why));
  expect((await call("mcp__s__t")).text).toBe("t ran");
  expect(server.got("tools/call").map(({ params }) => params.arguments)).toEqual([input, {}]);
});

test("a cancel reaches the server, which goes on serving", async () => {
  const server = odd({ tools: ["t"] });
  const { call, agent } = await agentWith({ s: server.config });
  const hanging = call("mcp__s__t", { do: "hang" });
  await until(() => server.got("tools/call").length > 0);
  await agent.cancel();
  expect((await hanging).error).toBe("cancelled");
  expect((await call("mcp__s__t")).text).toBe("t ran");
  expect([server.got("notifications/cancelled").length, server.pids().length]).toEqual([1, 1]);
});

test("errors, structured content and long results are told as they are", async () => {
  const { call } = await agentWith({ s: odd({ tools: ["t"] }).config });
  const given = (value) => call("mcp__s__t", { do: "result", value });
  const content = [{ type: "text", text: "2 rows" }];
  expect(await call("mcp__s__t", { do: "error", value: "No such row" })).toMatchObject({
    error: "failed",
    text: "Error: No such row",
  });
  expect(await given({ content, isError: true })).toMatchObject({ error: "failed", text: "Error: 2 rows" });
  expect((await given({ content, structuredContent: { rows: [1, 2] } })).text).toBe('2 rows\n{"rows":[1,2]}');
  expect((await given({ content: [{ type: "hologram" }, ...content] })).text).toMatch(/unknown kind.*\n2 rows/);
  expect((await call("mcp__s__t", { do: "repeat", value: 300_000 })).text).toMatch(/^x+\n\[200000 char.*\nx+$/);
});

test("every page of tools is read, and a changed list holds from the next call", async () => {
  const server = odd({ tools: ["c", "a", "b", "secret", "d"], pageSize: 2 }, { disabledTools: ["secret"] });
  const { call, names } = await agentWith({ s: server.config });
  expect(names()).toEqual(["a", "b", "c", "d"].map((name) => `mcp__s__${name}`));
  await call("mcp__s__a", { do: "relist", value: ["new", "a", "secret"] });
  await until(() => names().length === 2);
  expect((await call("mcp__s__new")).text).toBe("new ran");
  expect((await call("mcp__s__b")).error).toBe("unavailable");
});

test.each(["second", "last"])(
  "an empty cursor, which marks the %s page, loses and doubles no tool",
  async (emptyCursor) => {
    const { names } = await agentWith({ s: odd({ tools: ["a", "b", "c"], pageSize: 1, emptyCursor }).config });
    expect(names()).toEqual(["a", "b", "c"].map((name) => `mcp__s__${name}`));
  },
);

test("tools whose names would clash get different ones, and each reaches its own", async () => {
  const tools = ["a.b", "a/b", "a_b", "工具"];
  const { call, names } = await agentWith({ "My Server!": odd({ tools }).config });
  const texts = [];
  for (const name of names()) texts.push((await call(name)).text);
  expect(texts.sort()).toEqual(tools.map((name) => `${name} ran`));
  expect(names()).toContain("mcp__my-server__a_b");
});

test("a server that is required and does not start stops all, and leaves no other running", async () => {
  const other = odd({ silent: true });
  const wait = `while [ ! -s "$0" ]; do sleep 0.02; done; exec no-such-program`;
  const needed = { command: "sh", args: ["-c", wait, other.log], required: true };
  await expect(agentWith({ needed, other: other.config })).rejects.toThrow(/"needed" did not start.*no-such-program/);
  expect(other.pids().map(isRunning)).toEqual([false]);
});

test("over HTTP, a call that gets a server's error page or an endless reply is not sent again", async () => {
  const calls = [];
  const url = await served(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    if (method === "tools/call") calls.push(params.arguments.status);
    if (id === undefined) return response.writeHead(202).end();
    const serverInfo = { name: "s", version: "1" };
    const result = { ...params, capabilities: { tools: {} }, serverInfo, tools: [{ name: "t" }] };
    const { status = 200, size = 0 } = params?.arguments ?? {};
    response.writeHead(status, { "content-type": "application/json" });
    return response.end(JSON.stringify({ jsonrpc: "2.0", id, result }).padEnd(size));
  });
  const { call } = await agentWith({ s: { url } });
  expect(await call("mcp__s__t", { status: 502 })).toMatchObject(UNKNOWN("HTTP 502"));
  expect(await call("mcp__s__t", { status: 200, size: 33_000_000 })).toMatchObject(UNKNOWN("too large"));
  expect((await call("mcp__s__t", { status: 201 })).error).toBeUndefined();
  expect(calls).toEqual([502, 200, 201]);
});

test("no secret of a server is in an error, however short", async () => {
  const seen = [];
  const origin = await served(({ headers, url }, response) => {
    seen.push(headers.authorization);
    response.writeHead(401).end(`Bad ${headers.authorization.split(" ")[1]} at ${url}`);
  });
  const url = `${origin}/?api_key=hunter3`;
  const { warnings } = await agentWith({
    a: { url, headers: { Authorization: "Bearer hunter1" } },
    b: {
      command: "sh",
      args: ["-c", 'echo "$PASSWORD $DB $1" >&2; exit 3', "--token", "hunter6"],
      env: { PASSWORD: "hunter2", DB: "pg://me:hunter4@db" },
    },
    c: { url, headers: { Key: "hunter5\nmore" } },
  });
  expect(seen).toEqual(["Bearer hunter1"]);
  expect(warnings.toSorted()).toEqual(
    [/"a".*Bad \[redacted\].*HTTP 401/, /"b".*exit code 3. \[redacted\] pg:/, /"c".*header "Key"/].map((each) =>
      expect.stringMatching(each),
    ),
  );
  expect(warnings.join()).not.toContain("hunter");
});

const cwd = import.meta.dirname;
const program = (mcpServers, rest) => [
  "--conditions=@datanet/source",
  "--input-type=module",
  "-e",
  `import { Composition } from "@datanet/core"; import { mcp } from "@datanet/mcp";
   await Composition.mount([], { packs: [mcp(${JSON.stringify({ mcpServers })})] }); ${rest}`,
];

test("a server and its children end when this process is killed", async () => {
  const server = odd({ child: true, silent: true });
  const owner = spawn(process.execPath, program({ s: server.config }, ""), { cwd, stdio: "ignore" });
  await until(() => server.pids().length === 2).finally(() => owner.kill("SIGKILL"));
  await expect(until(() => !server.pids().some(isRunning))).resolves.toBe(true);
});

test("the SDK is not loaded while no server is on", () => {
  const hook = `data:text/javascript,import { registerHooks } from "node:module";
    registerHooks({ resolve: (name, context, next) => (console.log(name), next(name, context)) })`;
  const args = ["--import", hook, ...program({ s: { command: "x", disabled: true } }, "")];
  const { stdout, status } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect([status, stdout.includes("@datanet/mcp"), stdout.includes("modelcontextprotocol")]).toEqual([0, true, false]);
});
