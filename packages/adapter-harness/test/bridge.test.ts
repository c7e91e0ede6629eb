import { existsSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { DataNetError, definePack } from "@datanet/core";
import { expect, test } from "vitest";
import { peerOf } from "../src/bridge/rpc.ts";
import { mountHarness } from "../src/host/mount.ts";
import { BridgedExecutor } from "../src/network/executor.ts";
import { call, modelOf, networkOn } from "./agent.ts";
import { harnessFolder } from "./harness.ts";

test("an error keeps its code across the bridge, and when a side goes, open and later calls fail by name", async () => {
  const [up, down] = [new PassThrough(), new PassThrough()];
  const refuse = () => Promise.reject(new DataNetError("denied", "No.\nNever."));
  peerOf(up, down, { refuse, hang: () => new Promise(() => {}) }, "the caller");
  const { remote } = peerOf(down, up, {}, "the server");
  await expect(remote.refuse()).rejects.toMatchObject({ code: "denied", message: "No.\nNever." });
  const open = remote.hang();
  down.end();
  const lost = { code: "harness-disconnected", message: expect.stringContaining("the server was lost") };
  await expect(open).rejects.toMatchObject(lost);
  await expect(remote.refuse()).rejects.toMatchObject(lost);
});

test.each([
  [false, true],
  [true, false],
])("with DataNet gone at the gate: %s, Harness runs its own tool: %s", async (isCut, runs) => {
  const { folder, options } = harnessFolder();
  const file = join(folder, "runs");
  const mount = options({
    cwd: folder,
    plugins: [{ module: join(import.meta.dirname, "native-tools.ts"), config: { file } }],
  });
  const [up, down] = [new PassThrough(), new PassThrough()];
  const ended = Promise.withResolvers();
  await using executor = new BridgedExecutor({
    async connect(network) {
      const cutting = new Proxy(network, {
        get: (_, method) =>
          method === "call" && isCut ? () => new Promise(() => [up.end(), down.end()]) : network[method],
      });
      const host = new Proxy(
        {},
        {
          get:
            (_, method) =>
            (...args) => {
              const answer = harness.host[method](...args);
              if (method === "run") ended.resolve(answer);
              return answer;
            },
        },
      );
      const harness = await mountHarness(peerOf(down, up, host, "DataNet").remote, mount);
      return { ...harness, host: peerOf(up, down, cutting, "Harness").remote };
    },
  });
  const pack = definePack({
    name: "p",
    bindings: { bash: { native: { harness: { tool: "bash", options: { approval: false } } } } },
  });
  const network = await networkOn(executor, { model: modelOf([[call("bash")]]), tools: ["bash"] }, { packs: [pack] });
  const { error } = await network.run("go");
  await ended.promise.catch(() => {});
  expect([error?.code, existsSync(file)]).toEqual([isCut ? "harness-disconnected" : undefined, runs]);
});
