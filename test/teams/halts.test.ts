import { defineAgent, defineCapability } from "datanet";
import { expect, test, vi } from "vitest";
import { calls, setUp, steps, tool } from "../../packages/datanet/test/fixture.ts";
import { give, hire, teamOf } from "./moves.ts";

const until = (holds) => vi.waitUntil(holds, { timeout: 30_000, interval: 2 });
const isHalted = async (team, agent) => (await team.state()).work(agent)?.queue[0]?.halt;

test("a resume reaches an agent below that a limit has stopped, and that has yet to park", async () => {
  const slow = Promise.withResolvers();
  const look = tool("look", { effect: "read", run: () => slow.promise });
  const { model } = await setUp(steps(calls("look", "look")));
  const agents = [defineAgent({ name: "helper", tools: [look], model })];
  const { agent, facts } = await setUp(steps(calls(["helper", { task: "Look." }])), { agents });
  const first = agent.run("Go.", { limits: { toolCalls: 2 } });
  await until(() => isHalted(agent, "main"));
  const second = agent.resume({ limits: { toolCalls: 9 } });
  await until(async () => (await facts("run/resumed")).length > 0);
  slow.resolve("Seen.");
  expect([(await first).status, (await second).status]).toEqual(["completed", "completed"]);
});

test("a denial does not end a halted run, which would strand the work below it", async () => {
  let denials = 0;
  const deny = ({ agent }) => (agent === "coordinator" && denials++ === 0 ? { deny: "No." } : undefined);
  const capabilities = [defineCapability({ id: "strict", on: { "agent/turn-stopping": deny } })];
  const asked = Promise.withResolvers();
  async function late() {
    asked.resolve();
    await until(() => isHalted(team, "coordinator"));
    await team.send("A word.");
    return "Done.";
  }
  const replies = {
    coordinator: [[hire("a"), give("a", "Work.", false)], late],
    a: [() => asked.promise.then(() => hire("b"))],
  };
  const { team } = await teamOf(replies, { capabilities });
  expect((await team.run("Go.", { limits: { steps: 3 } })).error.code).toBe("budget-exceeded");
  expect((await team.run("Again.")).status).toBe("completed");
});

test("mail that reaches a leader as it replies does not end its discussion", async () => {
  const mayAnswer = Promise.withResolvers();
  const replies = {
    leader: ["Tabs?", () => team.send("And more.").then(() => "Noted."), () => mayAnswer.resolve() ?? "Noted too."],
    "member-1": [() => team.send("One thing.").then(() => mayAnswer.promise.then(() => "Spaces."))],
  };
  const { team } = await teamOf(replies, { network: "discussion", params: { members: 1, rounds: 1 } });
  expect(await team.run("Go.")).toMatchObject({ status: "completed", text: expect.stringContaining("Spaces.") });
});
