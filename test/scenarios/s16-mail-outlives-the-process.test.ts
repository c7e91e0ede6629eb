// S16. Mail outlives the process.
import { expect, test } from "vitest";
import { createCrew, deputy, heardBy, mail } from "./rig/crew.ts";
import { expectDeliveredOnce } from "./rig/kills.ts";

const AGENTS = ["coordinator", "a", "b"];
const [ROUNDS, EACH] = [10, 20];
const others = (agent) => AGENTS.filter((other) => other !== agent);
const numbered = (from, to, first, count) =>
  Array.from({ length: count }, (_, index) => `${from} to ${to}: ${first + index}`);

function exchange({ agent, step }) {
  if (step >= ROUNDS) return "Done.";
  const sends = others(agent).flatMap((to) => numbered(agent, to, step * EACH, EACH).map((text) => mail(to, text)));
  return agent === "coordinator" && step === 0 ? [deputy("a"), deputy("b"), ...sends] : sends;
}

test("1,200 messages each arrive once and in order for their sender, through four kills", async () => {
  const rig = createCrew({ "*": exchange });
  const points = { 60: "after", 1500: "before", 3000: "later", 4500: "after" };
  for (const [position, when] of Object.entries(points)) {
    const doomed = await rig.start({ killAt: { position: Number(position), when } });
    void doomed.run("Go.", { key: "task" });
    expect(await doomed.exited).toEqual([null, "SIGKILL"]);
    expect(await rig.info()).toMatchObject({ status: "running" });
  }
  const team = await rig.open();
  expect(await team.resume()).toMatchObject({ status: "completed" });

  expect((await team.state()).descendantsOf("coordinator")).toEqual(["a", "b"]);
  for (const to of AGENTS) {
    const bodies = (await heardBy(team, to)).map((text) => text.split("\n")[1] ?? "");
    for (const from of others(to))
      expect(bodies.filter((body) => body.startsWith(`${from} to`))).toEqual(numbered(from, to, 0, ROUNDS * EACH));
  }
  await expectDeliveredOnce(rig, team);
});
