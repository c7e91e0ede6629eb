import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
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

test("a Node with no SQLite is named as the cause, and not the store's path", async () => {
  const load = process.getBuiltinModule;
  const old = vi
    .spyOn(process, "getBuiltinModule")
    .mockImplementation((id) => (id === "node:sqlite" ? undefined : load(id)));
  const folder = mkdtempSync(join(tmpdir(), "datanet-slips-"));
  onTestFinished(() => {
    old.mockRestore();
    rmSync(folder, { recursive: true });
  });
  await using agent = await createAgent({ store: join(folder, "store.db"), model: scriptedModel(["Hello."]) });
  await expect(agent.run("Hi")).rejects.toThrow("needs Node 22.19");
});
