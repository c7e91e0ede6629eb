import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { harnessFolder } from "../../packages/adapter-harness/test/harness.ts";

const victim = (given) =>
  promisify(execFile)(process.execPath, [
    "--conditions=@datanet/source",
    join(import.meta.dirname, "victim.ts"),
    JSON.stringify(given),
  ]);

test.each([
  ["inside a tool", "direct", "tool"],
  ["inside a tool", "stdio", "tool"],
  ["inside a wait", "direct", "wait"],
  ["inside a wait", "stdio", "wait"],
  ["with a reply that only Harness has stored", "direct", 'after "assistant/message".*"name":"pay"'],
  ["with a message that only Harness has stored", "direct", 'after "user/message".*half way'],
])("a team killed %s (%s) repeats no effect, and loses and doubles no message", async (_, transport, place) => {
  const { folder, options } = harnessFolder();
  const given = { folder, options: options({ transport }) };
  const killed = await victim({ ...given, place }).catch((error) => error);
  expect(killed.signal, `exit ${killed.code}: ${killed.stderr}`).toBe("SIGKILL");
  const { result, ...transcripts } = JSON.parse((await victim(given)).stdout);
  const read = (name) => readFileSync(join(folder, name), "utf8").trim().split("\n");

  expect(result.status).toBe("completed");
  expect(read("paid")).toEqual(["1", "2", "3"]);
  const unknown = transcripts.a.filter(({ error }) => error).map(({ error }) => error);
  expect(unknown).toEqual(place === "tool" ? ["interrupted"] : []);
  const heard = transcripts.coordinator.flatMap(({ role, text }) => (role === "assistant" ? [] : text)).join("\n");
  expect(heard.match(/^go$|half way|a#1 is completed/gm).sort()).toEqual(["a#1 is completed", "go", "half way"]);
  // What Harness last showed each model is the transcript, so neither log has a message that the other lacks.
  for (const agent of ["coordinator", "a"])
    expect(JSON.parse(read(agent).at(-1))).toEqual(transcripts[agent].slice(0, -1));
  expect(readFileSync(join(folder, "violations"), "utf8")).toBe("");
});
