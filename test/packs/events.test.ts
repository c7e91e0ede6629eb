import { ModelError } from "datanet";
import { expect, test } from "vitest";
import { REACTIONS } from "../../packages/core/src/events/events.ts";
import { calls } from "../scenarios/rig/script.ts";
import { counted, start, tally, tool } from "./fixture.ts";

const broken = () => new ModelError("bad-request", "Refused.", {});
const ALL = {
  deny: "No.",
  retry: true,
  context: "NOTE",
  guides: [{ id: "g", text: "GUIDE" }],
  tail: "TAIL",
  facts: [counted({})],
};
const once = (value) => {
  const left = [value];
  return () => left.shift();
};

/** Meets every event: a turn with a tool, a turn whose model fails, and a turn that is cancelled with unread mail. */
async function everything(on) {
  const script = ({ messages }) => {
    const task = messages.findLast(({ text }) => /^(Work|Fail|Ask)$/.test(text));
    const isNew = !messages.slice(messages.indexOf(task)).some(({ role }) => role === "assistant");
    if (task.text === "Fail") return broken();
    return isNew ? calls(task.text === "Work" ? "look" : "ask") : "Done.";
  };
  const capabilities = [{ id: "watch", state: tally.state, on }];
  const made = await start(script, { capabilities }, { tools: [tool("look"), tool("ask", { approval: true })] });
  const ends = [];
  for (const task of ["Work", "Fail", "Ask"]) ends.push(await made.agent.run(task));
  await made.agent.send("Unread");
  await made.agent.cancel();
  return { ...made, ends, facts: await made.runtime.store.read("one") };
}

test("all thirteen events come, in order, each with its agent and its data", async () => {
  const seen = [];
  await everything(
    Object.fromEntries(Object.keys(REACTIONS).map((name) => [name, (event) => void seen.push([name, event])])),
  );
  const step = ["agent/pre-step", "context/prepare", "context/tail"];
  expect(seen.slice(0, 15).map(([name]) => name)).toEqual([
    ...[
      "agent/status",
      "session/root",
      ...step,
      "context/admitted",
      "agent/request",
      "tool/native-before",
      "tool/result",
    ],
    ...[...step, "agent/request", "agent/turn-stopping", "agent/status"],
  ]);
  const first = Object.fromEntries(seen.toReversed());
  expect(Object.values(first).map(({ agent }) => agent)).toEqual(Array(13).fill("main"));
  expect(first).toMatchObject({
    "context/admitted": { mail: [expect.any(String)], guides: [] },
    "agent/request": { request: { tools: [{ name: "look" }, { name: "ask" }] } },
    "agent/request-error": { error: { code: "bad-request" }, attempt: 1, willRetry: false },
    "tool/native-before": { tool: "look", input: {} },
    "tool/result": { tool: "look", result: { text: "look ran" } },
    "agent/error": { error: { code: "bad-request" } },
    "agent/turn-stopping": { text: "Done." },
    "message/discarded": { text: "Unread" },
  });
  expect(new Set(seen.flatMap(([, { status }]) => status ?? []))).toEqual(new Set(["running", "idle", "waiting"]));
});

const sent = ({ requests }) => requests.map(({ messages }) => messages.map(({ text }) => text).join()).join();
const failures = ({ requests }) => requests.filter(({ messages }) => messages.at(-1).text === "Fail").length;
const TOOK_EFFECT = {
  deny: (run) => JSON.stringify([run.ends, sent(run)]).includes("denied it: No."),
  retry: (run) => failures(run) === 2,
  context: (run) => sent(run).includes("[From watch, not from the user]\nNOTE"),
  guides: (run) => sent(run).includes("GUIDE"),
  tail: (run) => run.requests[0].tail === "TAIL",
  facts: (run) => run.facts.some((fact) => counted.is(fact) && fact.namespace === "watch/"),
};

test.each(Object.entries(REACTIONS))("a handler of %s may return %j, and nothing else", async (name, fields) => {
  for (const [field, value] of Object.entries(ALL)) {
    // Refusing a retry shows only where there would be one, which the next test has.
    if (name === "agent/request-error" && field === "deny") continue;
    const run = await everything({ [name]: once({ [field]: value }) });
    const allowed = fields.includes(field);
    const refusedGuard = name === "tool/native-before" && !allowed;
    expect(TOOK_EFFECT[field](run), field).toBe(allowed);
    expect(run.warnings, field).toEqual(
      allowed || fields.length === 0 ? [] : [expect.stringContaining(`"watch" failed on ${name}`)],
    );
    if (refusedGuard) expect(sent(run)).not.toContain("look ran");
  }
});

test("a denial of a retry outranks another handler's wish for one", async () => {
  const handler = (id, reaction) => ({ id, on: { "agent/request-error": () => reaction } });
  const capabilities = [handler("keen", { retry: true }), handler("strict", { deny: "No." })];
  const { agent, requests } = await start([broken(), "Again."], { capabilities });
  expect([(await agent.run("Go.")).status, requests.length]).toEqual(["failed", 1]);
});

test.each([false, null, "no", [], new Error("No."), { allow: false }].map((value) => [value]))(
  "a guard that returns %o has not said yes",
  async (value) => {
    const capabilities = [{ id: "vet", guards: [() => value], tools: [tool("pay")] }];
    const { agent, results } = await start([calls("pay"), "Done."], { capabilities });
    await agent.run("Go.");
    expect(await results()).toEqual([expect.stringContaining("did not run")]);
  },
);

test("a malformed guide is reported, and the turn goes on", async () => {
  const { agent, warnings } = await start(["Done."], {
    capabilities: [{ id: "odd", context: { guides: () => ["text"] } }],
  });
  expect((await agent.run("Go.")).status).toBe("completed");
  expect(warnings).toEqual([expect.stringMatching(/"odd".*guides.0/)]);
});
