// S17. A busy recipient.
import { expect, test } from "vitest";
import { call, createCrew, deputy, give, mail, reaches } from "./rig/crew.ts";
import { until } from "./rig/rig.ts";

test("a busy lead has an update at its next step, and the report once, in full, by the time it sees its sender idle", async () => {
  const report = "Every finding. ".repeat(400).trim();
  const steps = Array.from({ length: 20 }, (_, index) => call("step", { number: index + 1 }));
  const rig = createCrew(
    {
      coordinator: [[deputy("mate"), give("mate", "Look.", false)], ...steps],
      mate: [
        () => until(() => rig.runs().length === 3).then(() => mail("coordinator", "Update.")),
        () => until(() => rig.runs().length === 7).then(() => report),
      ],
    },
    {
      tools: {
        step: {
          async run({ number }) {
            if (number === 3) await until(() => rig.requestsOf("mate").length === 2);
            if (number === 7) await reaches(team, "mate", "idle");
          },
        },
      },
    },
  );
  const team = await rig.open();
  expect(await team.run("Go.")).toMatchObject({ status: "completed" });

  const requests = rig.requestsOf("coordinator");
  const times = (text) =>
    requests.map(({ messages }) => messages.filter((message) => message.text.endsWith(text)).length);
  const from = (first) => requests.map((_, index) => Number(index >= first));
  expect(requests).toHaveLength(22);
  expect(times("Update.")).toEqual(from(4));
  expect(times(report)).toEqual(from(8));
  expect(requests.map(({ tail }) => Number(tail.includes("mate (deputy): idle")))).toEqual(from(8));
});
