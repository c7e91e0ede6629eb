// S33. Input during compaction.
import { expect, test } from "vitest";
import { isSummary } from "./rig/compaction.ts";
import { call, deputy, give, mail, scriptOf } from "./rig/crew.ts";
import { createRig, TEAM, until } from "./rig/rig.ts";

test.each([false, true])(
  "messages from the user and a teammate during a summary follow it in full and in order (restart: %s)",
  async (restart) => {
    const [summary, turn, read] = [Promise.withResolvers(), Promise.withResolvers(), Promise.withResolvers()];
    const [one, two, three] = ["one", "two", "three"].map((word) => word.repeat(40));
    function lead({ step, messages }) {
      if (!messages[0].text.includes("A summary."))
        return step === 0 ? [deputy("mate"), give("mate", "Work.", false)] : call("look");
      read.resolve(messages);
      return "Done.";
    }
    const script = scriptOf({
      coordinator: lead,
      mate: [() => turn.promise.then(() => mail("coordinator", two)), () => read.promise.then(() => "Done.")],
    });
    const rig = createRig({
      setup: TEAM,
      traits: { contextWindow: 12_000 },
      tools: { look: { run: () => "x".repeat(6000) } },
      script: (request, io) => (isSummary(request) ? summary.promise : script(request, io)),
    });
    let running = (await rig.start()).run("Go.");
    await until(() => rig.requests.some(isSummary));

    const other = await rig.open();
    await other.send(one);
    turn.resolve();
    await until(async () => (await rig.facts("message/sent")).length === 2);
    await other.send(three);
    if (restart) running = rig.kill().then(() => other.resume());
    if (restart) await until(() => rig.requests.filter(isSummary).length === 2);
    summary.resolve("A summary.");

    expect(await running).toMatchObject({ status: "completed" });
    const users = (await read.promise).filter(({ role }) => role === "user").map(({ text }) => text);
    expect(users).toEqual([
      expect.stringContaining("A summary."),
      one,
      `[From mate, not from the user]\n${two}`,
      three,
    ]);
  },
);
