import { randomUUID } from "node:crypto";
import { type Message, redact, type ToolDefinition } from "@datanet/core";
import { notedText } from "@datanet/core/internal";
import type { CallId, GenerateOptions, StreamChunk, TokenUsage } from "@deepseek-ai/dsh-llm";
import { OUR_PROVIDER } from "../bridge/protocol.ts";
import { CUT_OFF } from "./failures.ts";
import { NativeImages } from "./images.ts";
import { usageOf, userMessage } from "./messages.ts";
import { Shown } from "./shown.ts";
import type { Stretch } from "./stretch.ts";

/** Passes each of an agent's requests through the budget, and adds the tail, which Harness's history never gets. */
export function hookRequests(stretch: Stretch): void {
  const { agent, network } = stretch;
  const { ctx, session } = agent;
  const history = new Shown(session);
  const images = new NativeImages(stretch);
  const passed = new WeakSet<GenerateOptions>();

  async function* stream(options: GenerateOptions, next: () => AsyncIterable<StreamChunk>): AsyncIterable<StreamChunk> {
    let { native, messages } = history.of(options.messages);
    const { hasImages } = history;
    if (hasImages && options.purpose) messages = messages.map(named);
    const tail = options.purpose ? "" : stretch.tail;
    const { system = "", tools = [] } = options;
    stretch.refusal = undefined;
    try {
      await stretch.sync();
      const request = { system, tools: tools as ToolDefinition[], messages, tail };
      if (stretch.outcome || !(await network.reserve(request))) stretch.outcome ??= { status: "waiting" };
    } catch (error) {
      stretch.fail(error);
    }
    if (stretch.outcome) {
      stretch.abort(stretch.outcome);
      throw new Error("DataNet has stopped this request.");
    }
    if (hasImages && options.provider !== OUR_PROVIDER) native = await images.into(native, options);
    if (!tail && native === options.messages) return yield* observed(stretch, next(), options);
    // The loop's request is frozen, and `next` takes no other, so a copy goes through the listeners from the start.
    const shown = { ...options, messages: tail ? [...native, userMessage({ text: tail })] : native };
    passed.add(shown);
    yield* observed(stretch, ctx.llm.stream(shown), shown);
  }

  const listener = (options: GenerateOptions, next: () => AsyncIterable<StreamChunk>) => {
    // A title is asked for on the side, and may outlast the run.
    const counts = options.sessionId === session.id && options.purpose !== "session-title";
    return counts && !passed.has(options) ? stream(options, next) : next();
  };
  stretch.keep(ctx.on("llm/stream", listener, { prepend: true, global: true }));
}

/** For a summary, an image is only named. */
const named = (message: Message): Message =>
  message.images ? { ...message, text: notedText(message), images: undefined } : message;

/** Shows and charges a reply. Its calls get distinct ids, and one that was cut off is a failure. */
async function* observed(
  { network }: Stretch,
  chunks: AsyncIterable<StreamChunk>,
  { provider, purpose }: GenerateOptions,
) {
  const ids = new Set<string>();
  let usage: TokenUsage | undefined;
  let isEmpty = true;
  for await (let chunk of chunks) {
    if (chunk.type === "usage") usage = chunk.usage;
    else if (chunk.type === "text-delta" || chunk.type === "reasoning-delta") {
      const type = chunk.type === "text-delta" ? "text" : "reasoning";
      if (!purpose) network.show({ type, text: chunk.text }).catch(() => {});
    } else if (chunk.type === "block-end" && chunk.block.type === "tool-call") {
      const id = chunk.block.id && !ids.has(chunk.block.id) ? chunk.block.id : (randomUUID() as CallId);
      ids.add(id);
      chunk = { ...chunk, block: { ...chunk.block, id } };
    } else if (chunk.type === "finish") {
      // A request that was refused costs nothing, and one that was cut off keeps its estimate.
      if (isEmpty && chunk.reason.kind === "error") usage ??= { inputTokens: 0, outputTokens: 0 };
      if (usage && provider !== OUR_PROVIDER) await network.charge(usageOf(usage));
      if (chunk.reason.kind === "max-tokens") {
        const failure = { code: CUT_OFF, message: "The reply was cut off at the output limit." };
        chunk = { type: "finish", reason: { kind: "error", failure } };
      }
      // Harness logs a refusal in the endpoint's own words, which may quote the key.
      chunk = { ...chunk, reason: JSON.parse(redact(JSON.stringify(chunk.reason))) };
    }
    isEmpty = false;
    yield chunk;
  }
}
