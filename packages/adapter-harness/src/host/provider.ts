import { randomUUID } from "node:crypto";
import { type ModelReply, unlessAborted } from "@datanet/core";
import type { CallId, ContentBlock, LlmAdapter, StreamChunk } from "@deepseek-ai/dsh-llm";
import { failureOf } from "./failures.ts";
import type { CallBlock, Replay } from "./messages.ts";
import type { Stretch } from "./stretch.ts";

/** For a model that does not say. If it is too much, the endpoint's refusal makes Harness compact. */
const USUAL_WINDOW = 128_000;

/** The provider through which Harness reaches model objects. `windows` has their context sizes by id. */
export function modelProvider(
  stretchOf: (session: string) => Stretch,
  windows: ReadonlyMap<string, number | undefined>,
): LlmAdapter {
  return {
    providerInfo: (id) => ({ id, name: "DataNet" }),
    providerRetryPolicy: () => undefined,
    listModels: async () => [],
    async resolveModel(provider, id) {
      return { provider, id, name: id, context: { contextWindow: windows.get(id) ?? USUAL_WINDOW } };
    },
    async *stream({ sessionId = "", purpose, signal = new AbortController().signal }) {
      if (purpose === "session-title") throw new Error("DataNet's models give no titles.");
      const stretch = stretchOf(sessionId);
      const answer = await unlessAborted(stretch.network.generate(), signal);
      if ("reply" in answer) return yield* chunksOf(answer.reply);
      if (!purpose) stretch.refusal = answer.refusal;
      yield { type: "finish", reason: { kind: "error", failure: failureOf(answer.refusal) } };
    },
  };
}

function* chunksOf({ text, reasoning, calls, replay, usage }: ModelReply): Iterable<StreamChunk> {
  const blocks: (ContentBlock | CallBlock)[] = [];
  if (reasoning) blocks.push({ type: "reasoning", text: reasoning });
  if (text) blocks.push({ type: "text", text });
  for (const { id, name, input = {} } of calls) {
    const given = typeof id === "string" && { datanet: id };
    blocks.push({ type: "tool-call", id: randomUUID() as CallId, name, arguments: JSON.stringify(input), ...given });
  }
  for (const [index, block] of blocks.entries()) {
    yield { type: "block-start", index, blockType: block.type };
    yield { type: "block-end", index, block };
  }
  if (usage) {
    const { inputTokens, outputTokens, cachedTokens = 0 } = usage;
    const cacheReadTokens = Math.min(cachedTokens, inputTokens);
    yield { type: "usage", usage: { inputTokens: inputTokens - cacheReadTokens, outputTokens, cacheReadTokens } };
  }
  const kept: Replay = { replay, calls: calls.map(({ replay }) => ({ replay })) };
  // Harness looks up the adapter of each reply that has this state, for every request.
  const isNeeded = [kept, ...calls].some((part) => part.replay !== undefined);
  const state = isNeeded && { replayState: { response: JSON.stringify(kept) } };
  yield { type: "finish", reason: { kind: calls.length > 0 ? "tool-calls" : "stop" }, ...state };
}
