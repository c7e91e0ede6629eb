// S18. Idle, stopped and failed differ.
import { ModelError } from "datanet";
import { expect, test } from "vitest";
import { call, createCrew, deputy, give, heardBy, mail, reaches, skill } from "./rig/crew.ts";
import { never, results, until, untilAborted } from "./rig/rig.ts";

const MATES = ["idle", "stopped", "failed", "deaf"];

test("idle, stopped and failed differ in the roster and for mail, and a shutdown waits for nobody", async () => {
  const settled = async () => {
    await Promise.all([reaches(watcher, "idle", "idle"), reaches(watcher, "failed", "failed")]);
    await until(() => rig.runs().length === 2);
  };
  const rig = createCrew(
    {
      coordinator: [
        [skill("management"), ...MATES.map(deputy), ...MATES.map((mate) => give(mate, "Work.", false))],
        () => settled().then(() => call("stop_agent", { agent: "stopped" })),
        () => reaches(watcher, "stopped", "stopped").then(() => call("inspect_agent", { agent: "stopped" })),
        [...MATES, "nobody"].map((to) => mail(to, "Hello.")),
      ],
      idle: ["First.", "Second."],
      stopped: [call("obey")],
      failed: [new ModelError("auth", "Wrong key.")],
      deaf: [call("ignore")],
    },
    { tools: { obey: { run: untilAborted }, ignore: { run: never } } },
  );
  const watcher = await rig.open();
  const first = await rig.start();
  const running = first.run("Go.");
  await until(() =>
    rig.requestsOf("coordinator").some(({ messages }) => messages.some(({ text }) => text.endsWith("Second."))),
  );

  const [roster, next] = rig.requestsOf("coordinator").slice(3);
  for (const state of ["idle", "stopped", "failed"]) expect(roster.tail).toContain(`- ${state} (deputy): ${state}`);
  expect(
    results(next.messages)
      .slice(-5)
      .map(({ error, text }) => [error, text]),
  ).toEqual([
    [undefined, "Sent. idle wakes to read it."],
    ["failed", expect.stringContaining("Not sent: stopped has stopped")],
    ["failed", expect.stringContaining("Not sent: failed has failed")],
    [undefined, "Sent. deaf reads it at its next step."],
    ["failed", expect.stringContaining('"nobody" is not one of your contacts')],
  ]);
  expect(rig.requestsOf("idle")[1].messages.map(({ text }) => text.split("\n").at(-1))).toEqual([
    "Work.",
    "First.",
    "Hello.",
  ]);

  let stopped = false;
  void first.cancel().then(() => (stopped = true));
  // The tool that ignores its signal has a grace period, on a clock that only the test moves.
  await until(() => first.advance(1000).then(() => stopped));
  expect(await running).toMatchObject({ status: "cancelled" });
  const second = await rig.restart();
  expect((await heardBy(second)).filter((text) => text.includes("Wrong key."))).toHaveLength(1);
  expect(results(await second.messages("deaf"))).toMatchObject([{ text: expect.stringContaining("unknown") }]);
  expect((await rig.facts("message/discarded")).map(({ data }) => data)).toContainEqual(
    expect.objectContaining({ agent: "deaf", text: "Hello." }),
  );
});
