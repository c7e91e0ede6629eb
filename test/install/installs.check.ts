import { cpSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { pnpm } from "../../scripts/launch/prepare.mjs";
import { expectWorkingCommand } from "./command.ts";
import { isOurs, packages, project, root } from "./project.ts";

const [, EXAMPLE] = /^```ts\n(import .*?)^```$/ms.exec(readFileSync(join(root, "README.md"), "utf8"));
const TSC = [
  ...[join(root, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext"],
  ...["--types", "node", "--typeRoots", join(root, "node_modules/@types")],
];

test.concurrent.for(["npm", "pnpm"])("%s installs the library and the command, and both work", async (manager) => {
  const user = project();
  await user.install(manager, "datanet", "@datanet/cli", "zod");
  const shared = user.installed().filter((name) => name === "zod" || isOurs(name));
  expect(shared).toEqual(expect.arrayContaining(["zod", "@datanet/core"]));
  expect(shared).toEqual([...new Set(shared)]);

  user.write("refund.ts", EXAMPLE);
  // Without the first, an export that had lost its type would pass. Our declarations are checked too.
  user.write("wrong.ts", 'import { createAgent } from "datanet";\n// @ts-expect-error\ncreateAgent({ model: 1 });');
  user.write("testing.ts", 'export * from "datanet/testing";');
  await user.run("node", ...TSC, "wrong.ts", "refund.ts", "testing.ts");
  expect(await user.run("node", "refund.ts")).toContain("waiting");
  await user.run(user.datanet, "approve", "ticket-42");
  expect(await user.run("node", "refund.ts")).toContain("It is refunded.");
  await expectWorkingCommand(user);
});

test.concurrent.for([
  ["npm", ["npm", "ci", "--prefer-offline", "--no-audit"]],
  ["pnpm", [...pnpm, "install", "--frozen-lockfile", "--prefer-offline"]],
])("a project that holds the tarballs installs with %s in another folder", async ([manager, reinstall]) => {
  const [author, colleague] = [project(), project()];
  await author.install(manager, "datanet", "zod");
  cpSync(author.dir, colleague.dir, { recursive: true, filter: (path) => basename(path) !== "node_modules" });
  rmSync(author.dir, { recursive: true });
  await colleague.run(...reinstall);
  colleague.write("refund.ts", EXAMPLE);
  expect(await colleague.run("node", "refund.ts")).toContain("waiting");
});

test("every package installs at once, and each of its modules loads", async () => {
  const user = project();
  await user.install("pnpm", ...packages.map(({ name }) => name));
  const modules = packages.flatMap(({ name, exports }) =>
    Object.keys(exports).flatMap((path) => (exports[path].default ? name + path.slice(1) : [])),
  );
  // These run inside Harness, and import its packages.
  const loadable = modules.filter((name) => !name.startsWith("@datanet/adapter-harness/"));
  user.write("all.js", loadable.map((name) => `import "${name}";`).join("\n"));
  await user.run("node", "all.js");
  user.write(
    "peer.js",
    `import { openStore } from "datanet";
    const { name, release } = await openStore("postgres://127.0.0.1/unused");
    console.log(name);
    await release();`,
  );
  expect(await user.run("node", "peer.js")).toContain("postgres://");
});
