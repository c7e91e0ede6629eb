import { component, defineFact } from "@datanet/effect";
import * as z from "zod";
import { networkCopied } from "../checkpoint/facts.ts";
import { type Wait, waitOpened } from "../wait/waits.ts";
import { ToolResult } from "./result.ts";

/** A call has passed the gate. It is stored before the tool runs, so it is also the intent that prevents a repeat. */
export const callAdmitted = defineFact("call/admitted", z.object({ agent: z.string(), call: z.string() }));

/** The result of a call that changed only the network, stored with those changes. */
export const callDecided = defineFact(
  "call/decided",
  z.object({ agent: z.string(), call: z.string(), result: ToolResult }),
);

/** How far a call has come through the gate. */
export interface CallRecord {
  approval?: Wait;
  admitted?: boolean;
  wait?: Wait;
  result?: ToolResult;
}

/** The name of a call in {@link calls}. An id holds no line break. */
export const callName = (agent: string, call: string) => `${agent}\n${call}`;

/** What the gate remembers, so that asking again about a call never does anything twice. */
export const calls = component(
  () => new Map<string, CallRecord>(),
  (records, fact) => {
    // What was approved or admitted in the original is no leave to run in a copy.
    if (networkCopied.is(fact)) return new Map([...records].filter(([, { result, wait }]) => result || wait));
    const { agent, call } = fact.data as { agent: string; call: string };
    const name = callName(agent, call);
    const record = records.get(name) ?? {};
    if (waitOpened.is(fact)) record[fact.data.kind === "approval" ? "approval" : "wait"] = fact.data;
    else if (callDecided.is(fact)) record.result = fact.data.result;
    else record.admitted = true;
    return records.set(name, record);
  },
  undefined,
  { name: "calls", reads: [callAdmitted, callDecided, waitOpened, networkCopied] },
);
