// S19. The team outlasts compaction.
import { expect, test } from "vitest";
import { isSummary } from "./rig/compaction.ts";
import { call, deputy, give, mail, scriptOf, skill } from "./rig/crew.ts";
import { createRig, never, results, TEAM, until } from "./rig/rig.ts";

const MATES = ["ann", "bob", "cyd"];

test("after a summary that names nobody, and a restart, the lead knows its members and jobs and can act on each", async () => {
  let phase = "before";
  const compacted = ({ messages }) => messages[0].text.includes("Things happened.");
  function lead(turn) {
    if (turn.step === 0 && !compacted(turn))
      return [skill("management"), ...MATES.map(deputy), ...MATES.map((mate) => give(mate, `Task of ${mate}.`, false))];
    if (!compacted(turn)) return call("look");
    if (phase === "before") phase = "compacted";
    if (phase !== "restarted" || !turn.messages.some(({ text }) => text.endsWith("Ann's report."))) return "Waiting.";
    phase = "acted";
    return MATES.flatMap((agent) => [mail(agent, "Hello."), call("stop_agent", { agent })]);
  }
  const script = scriptOf({
    coordinator: lead,
    ann: () => (phase === "restarted" ? "Ann's report." : never()),
    "*": never,
  });
  const rig = createRig({
    setup: TEAM,
    traits: { contextWindow: 12_000 },
    tools: { look: { run: () => "x".repeat(6000) } },
    script: (request, io) => (isSummary(request) ? "Things happened." : script(request, io)),
  });
  void (await rig.start()).run("Go.");
  await until(async () => phase === "compacted" && (await rig.facts("run/parked")).length > 0);
  const team = await rig.restart();
  phase = "restarted";
  expect(await team.resume()).toMatchObject({ status: "completed" });

  const [first, ...later] = rig.requests.filter((request) => !isSummary(request) && compacted(request));
  expect(JSON.stringify(first.messages)).not.toMatch(/\b(ann|bob|cyd)\b/);
  for (const mate of MATES) expect(first.tail).toContain(`${mate} (deputy): working, job ${mate}#1: Task of ${mate}.`);
  expect(later[0].tail).toMatch(/bob#1.*cyd#1.*ann \(deputy\): idle/s);
  expect(later.at(-1).messages.filter(({ text }) => text.endsWith("Ann's report."))).toHaveLength(1);
  expect(
    results(later.at(-1).messages)
      .slice(-6)
      .map(({ text }) => text),
  ).toEqual(MATES.flatMap((mate) => [expect.stringContaining(`Sent. ${mate}`), `${mate} is being stopped.`]));
});
