import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { calls, setUp, tool } from "./fixture.ts";

const output = z.object({ total: z.number(), due: z.iso.date().transform((day) => new Date(day)) });
const good = '{"total":3,"due":"2030-01-02"}';

test("typed output is repaired until it fits, and is parsed again for a repeated key", async () => {
  const { agent, open, requests } = await setUp(["Three.", '{"total":"3"}', `Here:\n\`\`\`json\n${good}\n\`\`\``], {
    output,
  });
  const result = await agent.run("Sum.", { key: "k" });
  expect(result.output).toEqual({ total: 3, due: new Date("2030-01-02") });
  expect(requests[0].system).toContain('"total"');
  expect(requests[1].messages.at(-1).text).toContain("not JSON");
  expect(requests[2].messages.at(-1).text).toContain("total");
  expect(await (await open()).run("Sum.", { key: "k" })).toEqual(result);
});

test("repairs are bounded, and a resume grants as many again", async () => {
  const { agent, requests } = await setUp(["No.", "No.", good], { output, repairs: 1 });
  expect(await agent.run("Sum.")).toMatchObject({
    status: "failed",
    output: undefined,
    error: { code: "invalid-output" },
  });
  expect(requests).toHaveLength(2);
  expect(await agent.resume()).toMatchObject({ status: "completed", output: { total: 3 } });
});

test.each([
  ["returns a reason", () => "Too short.", "Too short."],
  ["returns false", () => false, "check failed"],
  ["throws", () => Promise.reject(new Error("Broken.")), "Broken."],
])("a check that %s sends the agent back", async (_, fail, told) => {
  const checks = [({ text }) => text === "Right." || fail()];
  const { agent, requests } = await setUp(["Wrong.", "Right."], { checks });
  expect(await agent.run("Go.")).toMatchObject({ status: "completed", verified: true, text: "Right." });
  expect(requests[1].messages.at(-1).text).toContain(told);
});

test("a check that keeps failing fails the run as not verified", async () => {
  const { agent, requests } = await setUp(() => "Done.", { checks: [() => false] });
  expect(await agent.run("Go.")).toMatchObject({ status: "failed", verified: false, error: { code: "check-failed" } });
  expect(requests).toHaveLength(4);
});

test("a command's output goes back to the agent until the command passes", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "datanet-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const { agent, requests } = await setUp(["Done.", calls("fix"), "Fixed."], {
    tools: [tool("fix", { run: () => writeFileSync(join(cwd, "made.txt"), "") })],
    checks: [{ command: "cat made.txt", cwd }],
  });
  expect(await agent.run("Go.")).toMatchObject({ status: "completed", verified: true });
  expect(requests[1].messages.at(-1).text).toMatch(/exit code 1.*made\.txt/s);
});
