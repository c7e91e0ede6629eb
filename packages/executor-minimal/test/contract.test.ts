import { executorContract } from "@datanet/core/testing";
import { describe, expect, test } from "vitest";
import { MinimalExecutor, MockExecutor } from "../src/index.ts";

describe.each([
  ["MinimalExecutor", (model) => new MinimalExecutor({ model })],
  ["MockExecutor", (model) => new MockExecutor((request, options) => model.generate(request, options))],
])("%s", (_, create) => {
  for (const { name, run } of executorContract) test(name, () => run(create));
});

test("the contract refuses an executor that drops mail", async () => {
  const rule = executorContract.find(({ name }) => name.includes("mail"));
  const deaf = (model) => Object.assign(new MinimalExecutor({ model }), { send() {} });
  await expect(rule.run(deaf)).rejects.toThrow();
});
