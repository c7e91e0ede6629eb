import { callSettled, modelReplied, type ToolCall } from "@datanet/core";
import { type Action, component, type Fact, parked } from "@datanet/effect";
import type { LoopComponent, LoopServices, LoopView } from "../loop/view.ts";

/** The calls that have no result, by key, each with the namespace of its reply. */
export type OpenCalls = Map<string, { call: ToolCall; namespace: string }>;

/** Keeps {@link OpenCalls} up to date. */
export function foldCalls(open: OpenCalls, fact: Fact): OpenCalls {
  if (callSettled.is(fact)) open.delete(fact.data.call);
  else if (modelReplied.is(fact)) {
    for (const call of fact.data.calls) open.set(call.key, { call, namespace: fact.namespace });
  }
  return open;
}

const callAction = (call: ToolCall): Action<LoopView, LoopServices> => ({
  key: `call/${call.key}`,
  eager: true,
  async run({ services, signal }) {
    const result = await services.session.call(call, signal);
    return result ? callSettled({ call: call.key, ...result }) : parked;
  },
});

/** Shows the model its tools, by default all that the agent holds, and takes each call to the gate. */
export const tools = (definitions: LoopView["tools"] = [(step) => step.tools]): LoopComponent =>
  component(
    (): OpenCalls => new Map(),
    foldCalls,
    (open) => ({ view: { tools: definitions }, actions: [...open.values()].map(({ call }) => callAction(call)) }),
    { name: "tools", reads: [modelReplied, callSettled] },
  );
