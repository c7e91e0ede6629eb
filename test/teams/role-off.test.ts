import { defineTool, forkNetwork } from "datanet";
import { manualClock } from "datanet/testing";
import { expect, test } from "vitest";
import * as z from "zod";
import { call, forever, teamOf } from "./moves.ts";

test("the calls of an agent whose role has gone off are refused, and its run goes on once the role is back", async () => {
  const tools = [defineTool({ name: "pay", description: "pay", input: z.object({}), run: () => "Paid." })];
  async function reply() {
    await runtime.composition.setEnabled("discussion", false);
    return call("pay");
  }
  const { team, runtime, heard } = await teamOf({ leader: [reply] }, { network: "discussion", tools });
  expect((await team.run("Go.")).error.code).toBe("unknown-role");
  expect((await heard()).at(-1)).toContain('The tool "pay" is unavailable');
  await runtime.composition.setEnabled("discussion", true);
  expect((await team.resume()).status).toBe("completed");
});

test("a time limit that comes due while a role is off halts the run, and not the process", async () => {
  const clock = manualClock();
  const { promise: asked, resolve } = Promise.withResolvers();
  const reply = (request) => resolve() ?? forever(request);
  const { team, runtime } = await teamOf({ leader: [reply] }, { network: "discussion", clock });
  const result = team.run("Go.", { limits: { seconds: 1 } });
  await asked;
  await runtime.composition.setEnabled("discussion", false);
  clock.advance(1000);
  expect((await result).error.code).toBe("unknown-role");
});

test("a run that never started is cancelled without a warning while its role is off", async () => {
  const { store, team: original } = await teamOf({}, { network: "discussion" });
  await original.run("Go.");
  const { position: at } = (await store.read("team")).find(({ type }) => type === "command/applied");
  await forkNetwork(store, "team", { as: "unstarted", at });

  const { team, runtime } = await teamOf({}, { network: "discussion", store, id: "unstarted" });
  const warnings = [];
  team.subscribe(({ type, message }) => type === "warning" && warnings.push(message));
  await runtime.composition.setEnabled("discussion", false);
  await team.cancel();
  expect((await team.state()).standingOf("leader")).toBe("stopped");
  expect((await team.state()).binding("leader")).toBeUndefined();
  expect(warnings).toEqual([]);
});
