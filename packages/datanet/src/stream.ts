import { callSettled, type Json, type LiveEvent, modelReplied, type Network, type RunResult } from "@datanet/core";
import { modelFailed } from "@datanet/executor-minimal";

/** What happens in a run. Text that came before a `retry` is void. The last event is the `result`. */
export type AgentEvent<Output = unknown> =
  | LiveEvent
  | { type: "tool-call"; session: string; call: string; tool: string; input: Json }
  | { type: "tool-result"; session: string; call: string; text: string; error?: string | undefined }
  | { type: "retry"; session: string; message: string }
  | { type: "result"; result: RunResult<Output> };

/** A live event, followed by what it says in a user's terms. */
function* explain(event: LiveEvent): Generator<AgentEvent<never>> {
  yield event;
  if (event.type !== "fact") return;
  const { fact } = event;
  const session = fact.log;
  if (callSettled.is(fact)) yield { type: "tool-result", session, ...fact.data };
  else if (modelFailed.is(fact) && fact.data.retryAt !== undefined)
    yield { type: "retry", session, message: fact.data.error.message };
  else if (modelReplied.is(fact)) {
    for (const { key, name, input } of fact.data.calls)
      yield { type: "tool-call", session, call: key, tool: name, input: structuredClone(input) };
  }
}

/** Yields a network's events while `work` runs, then its result. Leaving the loop early does not stop the work. */
export async function* streamOf<Output>(
  network: Network<Output>,
  work: () => Promise<RunResult<Output>>,
): AsyncGenerator<AgentEvent<Output>, void> {
  // Catching up first keeps what other processes have done since out of this stream.
  await network.state();
  const queue: AgentEvent<Output>[] = [];
  let wake = () => {};
  let settled = false;
  const stop = network.subscribe((event) => {
    queue.push(...explain(event));
    wake();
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
      for (const event of queue.splice(0)) yield event;
    }
    yield { type: "result", result: await working };
  } finally {
    stop();
  }
}
