import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test.each([
  ["app-note", "I was told:\nYou are a support agent.\n\nCheck the task's details in the app before you act.\n"],
  ["assembler", "It is 5.\n"],
  ["review", "I fixed the greeting.\nHello, world\n"],
])("the example %s runs with no key, and then exits", async (name, printed) => {
  const file = fileURLToPath(new URL(`../../examples/components/${name}.ts`, import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ["--conditions=@datanet/source", file], { env: {} });
  expect(stdout).toBe(printed);
});
