import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import * as z from "zod";
import { Config } from "../src/project/config.ts";

test("the published schema of datanet.json is current (update it with -u)", async () => {
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  const input = JSON.stringify(z.toJSONSchema(Config, { target: "draft-7" }), null, 2);
  const formatted = execFileSync(process.execPath, [biome, "format", "--stdin-file-path=schema.json"], { input });
  await expect(formatted.toString()).toMatchFileSnapshot("../schemas/datanet.schema.json");
});
