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
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/"refnd" names no tool.*Did you mean "refund"/)]]);
});

test("a misspelt provider, and a script that is no list, are refused with what to write", () => {
  expect(() => resolveModel("opnai/gpt-5-mini", { env: {} })).toThrow('Did you mean "openai"?');
  expect(() => scriptedModel("Hello.")).toThrow("a list of replies");
});
