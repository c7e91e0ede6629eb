import {
  callSettled,
  type Json,
  type LiveEvent,
  modelReplied,
  type Network,
  type NetworkState,
  type RunResult,
  type ToolResult,
} from "@datanet/core";
import { copyJson, type Fact } from "@datanet/effect";
import { modelFailed } from "@datanet/executor-minimal";

/** What happens in a run. Text that came before a `retry` is void. The last event is the `result`. */
export type AgentEvent<Output = unknown> =
  | LiveEvent
  | { type: "tool-call"; agent: string; call: string; tool: string; input: Json }
  | ({ type: "tool-result"; agent: string; call: string } & ToolResult)
  | { type: "retry"; agent: string; message: string }
  | { type: "result"; result: RunResult<Output> };

/** For a reader who is further behind than this, pieces of text are joined, so that the queue grows only by facts. */
const MOST_QUEUED = 10_000;

/** What a fact says in a user's terms. */
function explain(fact: Fact, state: NetworkState): AgentEvent<never>[] {
  const agent = state.agentOfSession(fact.log) ?? fact.log;
  if (callSettled.is(fact)) return [{ type: "tool-result", agent, ...fact.data }];
  if (modelFailed.is(fact) && (fact.data.retryAt ?? fact.data.fallback) !== undefined)
    return [{ type: "retry", agent, message: fact.data.error.message }];
  const calls = modelReplied.is(fact) ? fact.data.calls : [];
  return calls.map(({ key, name, input }) => ({
    type: "tool-call",
    agent,
    call: key,
    tool: name,
    input: copyJson(input),
  }));
}

function enqueue<Output>(queue: AgentEvent<Output>[], event: LiveEvent): void {
  const last = queue.length > MOST_QUEUED ? queue.at(-1) : undefined;
  if ("agent" in event && last?.type === event.type && last.agent === event.agent)
    queue[queue.length - 1] = { ...event, text: last.text + event.text };
  else queue.push(event);
}

/** Yields a network's events while `work` runs, then its result, as many at a time as have come. */
async function* batchesOf<Output>(network: Network<Output>, work: () => Promise<RunResult<Output>>) {
  // Catching up first keeps what other processes have done since out of this stream.
  const state = await network.state();
  const queue: AgentEvent<Output>[] = [];
  let wake = () => {};
  let settled = false;
  const stop = network.subscribe((event) => {
    if (queue.length === 0) wake();
    enqueue(queue, event);
    if (event.type === "fact") queue.push(...explain(event.fact, state));
  });
  const working = work();
  const onSettled = () => {
    settled = true;
    wake();
  };
  working.then(onSettled, onSettled);
  try {
    while (!settled || queue.length > 0) {
      if (queue.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      yield queue.splice(0);
    }
    yield [{ type: "result", result: await working }] as AgentEvent<Output>[];
  } finally {
    stop();
  }
}

/** The events one by one. Leaving the loop early does not stop the work. A generator would cost three promises for each. */
export function streamOf<Output>(
  network: Network<Output>,
  work: () => Promise<RunResult<Output>>,
): AsyncIterableIterator<AgentEvent<Output>> {
  const batches = batchesOf(network, work);
  let batch: IteratorObject<AgentEvent<Output>> = [].values();
  let refilling: Promise<boolean> | undefined;
  async function refill(): Promise<boolean> {
    try {
      const { done, value } = await batches.next();
      if (!done) batch = value.values();
      return !done;
    } finally {
      refilling = undefined;
    }
  }
  const stream: AsyncIterableIterator<AgentEvent<Output>> = {
    next() {
      const next = batch.next();
      if (!next.done) return Promise.resolve(next);
      refilling ??= refill();
      return refilling.then((more) => (more ? stream.next() : next));
    },
    async return() {
      batch = [].values();
      await batches.return();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => stream,
  };
  return stream;
}
