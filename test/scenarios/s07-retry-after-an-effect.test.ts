// S7. Retry after an effect.
import { ModelError } from "datanet";
import { expect, test } from "vitest";
import { calls, createRig, results, steps } from "./rig/rig.ts";

test("a retried request carries the recorded result, and the tool is not run again", async () => {
  const busy = () => new ModelError("server", "Busy.", { retryable: true, retryAfterMs: 0 });
  const replies = [calls("pay"), busy(), busy(), "Paid."];
  const rig = createRig({ script: () => replies.shift(), tools: { pay: {} } });
  expect(await (await rig.open()).run("Pay.")).toMatchObject({ text: "Paid.", usage: { steps: 4, toolCalls: 1 } });
  expect(rig.requests.slice(1).map(({ messages }) => messages.at(-1).text)).toEqual(Array(3).fill("pay ran"));
  expect(rig.runs()).toHaveLength(1);
});

test("a tool that throws after its effect is reported to the model, and not run again", async () => {
  const pay = { run: () => Promise.reject(new Error("No receipt.")) };
  const rig = createRig({ script: steps(calls("pay")), tools: { pay } });
  expect(await (await rig.open()).run("Pay.")).toMatchObject({ status: "completed" });
  expect(results(rig.requests[1].messages)).toMatchObject([{ error: "failed", text: "Error: No receipt." }]);
  expect(rig.runs()).toHaveLength(1);
});
