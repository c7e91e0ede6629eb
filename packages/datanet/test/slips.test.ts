import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createAgent, createRuntime, createTeam, memoryStore, resolveModel, scriptedModel } from "datanet";
import { expect, onTestFinished, test, vi } from "vitest";
import { tool } from "./fixture.ts";

test.each([createAgent, createTeam, createRuntime])("%o refuses a misspelt option, and names the right one", (create) =>
  expect(create({ store: memoryStore(), permission: { deny: ["*"] } })).rejects.toThrow('Did you mean "permissions"?'),
);

test("a rule that would hold back a misspelt tool is warned of, and one for a specialist's tool is not", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const agents = [{ name: "billing", tools: [tool("refund")] }];
  const permissions = { deny: ["refnd", "refund:large"], ask: ["billing", "*"] };
  await (await createAgent({ store: memoryStore(), model: scriptedModel([]), agents, permissions })).close();
  await (await createRuntime({ store: memoryStore(), agents, permissions: { deny: permissions.deny } })).close();
  await using agent = await createAgent({ store: memoryStore(), model: scriptedModel(() => "Done."), agents });
  await agent.run("Go.", { permissions });
  await agent.submit("Go on.", { permissions });
  await agent.resume({ permissions });
  const warning = [expect.stringMatching(/"refnd" names no tool.*Did you mean "refund"/)];
  expect(warn.mock.calls).toEqual(Array(5).fill(warning));
  await expect(createRuntime({ agents, permissions: { deny: "refund" } })).rejects.toThrow(/permissions: deny/);
});

test("a misspelt provider, and a script that is no list, are refused with what to write", () => {
  expect(() => resolveModel("opnai/gpt-5-mini", { env: {} })).toThrow('Did you mean "openai"?');
  expect(() => scriptedModel("Hello.")).toThrow("a list of replies");
});

test.each([
  ["the library", "../src/index.ts"],
  ["the command", "../../cli/src/bin.ts"],
])("%s names an old Node as the cause", (_, file) => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "24.16.0" })';
  const args = ["--conditions=@datanet/source", "--import", pretend, join(import.meta.dirname, file)];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect([status === 0, stderr]).toEqual([false, expect.stringContaining("needs Node 26 or later")]);
});
