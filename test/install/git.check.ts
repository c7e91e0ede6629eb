import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { expectWorkingCommand } from "./command.ts";
import { project, root } from "./project.ts";

// It takes what is committed.
test("an install from git gives a working command, whose new packs pass their tests", async () => {
  const user = project();
  await user.install("npm", `git+${pathToFileURL(root)}`);
  await expectWorkingCommand(user);
  const advice = await user.run(user.datanet, "new", "pack", "memo");
  expect(await user.run("sh", "-c", /^ {2}(.*npm test.*)$/m.exec(advice)[1])).toMatch(/pass 1\n/);
});
