import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isOurs, project } from "./project.ts";

test("the library installs under 15 MB, with at most 8 packages that are not ours", async () => {
  const user = project();
  await user.install("npm", "datanet");
  const others = user.installed().filter((name) => !isOurs(name));
  // The blocks on the disk, which come to more than the files' lengths.
  const megabytes = (Number.parseInt(await user.run("du", "-sk", "node_modules"), 10) * 1024) / 1e6;
  console.log(`datanet: ${megabytes.toFixed(1)} MB, with ${others.join(", ")}`);
  expect(megabytes).toBeLessThan(15);
  expect(others).toContain("zod");
  expect(others.length).toBeLessThanOrEqual(8);

  // The CSV parser is bundled into the team pack, and not installed.
  user.write("sales.csv", "region;sales\nnorth;1,5\nsouth;2\n");
  user.write(
    "app.js",
    `import { createTeam, scriptedModel } from "datanet";
    const input = { node: "csv_1", tool: "query", input: { sql: "SELECT sum(sales) FROM data" } };
    const model = scriptedModel([{ calls: [{ name: "node_invoke", input }] }, "Done."]);
    const team = await createTeam({ network: "analysis", params: { csv: ["sales.csv"] }, model });
    await team.run("Add up.").finally(() => team.close());
    console.log(model.requests[1].messages.at(-1).text);`,
  );
  expect(await user.run("node", "app.js")).toContain("3.5");
});

test("a new pack passes its test, and once packed and installed elsewhere adds a tool, a role and state", async () => {
  const author = project();
  await author.install("npm", "@datanet/cli");
  const advice = await author.run(author.datanet, "new", "pack", "@acme/memo");
  expect(await author.run("sh", "-c", /^ {2}(.*npm test.*)$/m.exec(advice)[1])).toMatch(/pass 1\n/);
  await author.run("npm", "pack", "./memo");

  const user = project();
  await user.install("npm", "datanet", join(author.dir, globSync("*.tgz", { cwd: author.dir })[0]));
  user.write(
    "app.js",
    `import { createTeam, scriptedModel } from "datanet";
    const model = scriptedModel(({ messages, system }) =>
      messages.at(-1).role === "user"
        ? { calls: [{ name: "memo_note", input: { text: "Milk" } }] }
        : system + messages.at(-1).text);
    const team = await createTeam({ id: "desk", network: "memo-desk", packs: ["@acme/memo"], model });
    console.log((await team.run("Note it.")).text);
    await team.close();`,
  );
  expect(await user.run("node", "app.js")).toMatch(/You are a scribe.*Kept as note 1\./s);
  expect(await user.run("node", "app.js")).toContain("Kept as note 2.");
  const lock = JSON.parse(readFileSync(join(user.dir, "package-lock.json"), "utf8"));
  expect(lock.packages["node_modules/datanet"].resolved).toMatch(/^file:/);
});
