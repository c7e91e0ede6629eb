import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import * as z from "zod";
import { BindingsFile, MANIFESTS, Profile } from "../../src/packs/manifest.ts";

const files = { component: z.union(Object.values(MANIFESTS)), "tool-bindings": BindingsFile, profile: Profile };
const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

test.each(Object.keys(files))("the published schema of %s.json is current (update it with -u)", async (name) => {
  const input = JSON.stringify(z.toJSONSchema(files[name], { io: "input", target: "draft-7" }), null, 2);
  const formatted = execFileSync(process.execPath, [biome, "format", "--stdin-file-path=schema.json"], { input });
  await expect(formatted.toString()).toMatchFileSnapshot(`../../schemas/${name}.schema.json`);
});
