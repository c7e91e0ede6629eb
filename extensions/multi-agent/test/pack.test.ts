import { join } from "node:path";
import { packModule } from "@datanet/core";
import { expect, test } from "vitest";

const folder = join(import.meta.dirname, "..");

test("the pack's module is up to date with its folders", async () => {
  const file = join(folder, "src/pack.ts");
  await expect(packModule(folder, file)).toMatchFileSnapshot(file);
});
