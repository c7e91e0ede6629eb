import type {
  JSONSchema7,
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4Message,
} from "@ai-sdk/provider";
import { type Message, type Model, ModelError, type ModelRequest, unlessAborted } from "@datanet/core";
import { onAbort } from "@datanet/core/internal";
import { withoutKeys } from "../http/client.ts";
import { Deadline } from "../http/transport/deadline.ts";
import { isClaude, markForCache, withUnboundThinking } from "./claude.ts";
import { failureOf, hasKeysAtHand, learnKeys } from "./failure.ts";
import { ConvertedHistory, userContent } from "./history.ts";
import { type AiSdkLanguageModel, type AiSdkModelOptions, checkOptions } from "./options.ts";
import { StreamedReply } from "./reply.ts";

/** A language model of the Vercel AI SDK as a DataNet model. One serves any number of sessions at once. */
export function aiSdkModel(model: AiSdkLanguageModel, options: AiSdkModelOptions = {}): Model {
  const checked = checkOptions(model, options);
  const { id: ownId, contextWindow, price, cache = isClaude(model), ...rest } = checked;
  const { firstTokenTimeoutMs, stallTimeoutMs, providerOptions, ...sampling } = rest;
  const id = ownId ?? `${model.modelId}@${model.provider}`;
  const call = JSON.parse(
    JSON.stringify({ ...sampling, providerOptions: withUnboundThinking(model, providerOptions) }),
  );
  const histories = new WeakMap<readonly Message[], ConvertedHistory>();
  const warned = new Set<string>();
  let keys: Promise<string[]> | undefined;
  // A task is stored, and a tool may run, before the first request.
  if (hasKeysAtHand(model)) void learnKeys(model);

  function callFor({ system, tools, messages, tail, imageData }: ModelRequest): LanguageModelV4CallOptions {
    const history = histories.getOrInsertComputed(messages, () => new ConvertedHistory(id, model.specificationVersion));
    const head: LanguageModelV4Message[] = system ? [{ role: "system", content: system.toWellFormed() }] : [];
    const prompt = head.concat(history.extend(messages, imageData));
    if (cache) markForCache(prompt, tools.length > 0);
    if (tail) prompt.push({ role: "user", content: userContent({ text: tail }) });
    const functions = tools.map(({ name, description, parameters }) => ({
      type: "function",
      name,
      description,
      inputSchema: parameters as JSONSchema7,
    }));
    return { ...call, prompt, ...(tools.length > 0 && { tools: functions, toolChoice: { type: "auto" } }) };
  }

  /** Reads the whole stream, even from a provider that ignores its signal. */
  async function read(request: ModelRequest, reply: StreamedReply, deadline: Deadline, abortSignal: AbortSignal) {
    // What is used here is the same in both versions of the specification.
    const { stream } = await (model as LanguageModelV4).doStream({ ...callFor(request), abortSignal });
    for await (const part of stream) {
      abortSignal.throwIfAborted();
      const before = reply.size;
      reply.add(part);
      if (reply.size > before) deadline.progress();
      if (part.type === "finish") return;
    }
  }

  const generate: Model["generate"] = async (request, { signal, onDelta }) => {
    signal.throwIfAborted();
    const stop = new AbortController();
    const forget = onAbort(signal, (reason) => stop.abort(reason));
    const deadline = new Deadline({ firstTokenTimeoutMs, stallTimeoutMs }, (error) => stop.abort(error));
    const shown = withoutKeys(onDelta);
    const reply = new StreamedReply(shown.add);
    let known: string[] = [];
    try {
      keys ??= learnKeys(model);
      known = await unlessAborted(keys, stop.signal);
      await unlessAborted(read(request, reply, deadline, stop.signal), stop.signal);
      const whole = reply.finish();
      shown.end();
      const news = reply.warnings.filter((warning) => !warned.has(warning) && warned.add(warning));
      return news.length > 0 ? { ...whole, warning: `${id} warns: ${news.join("; ")}` } : whole;
    } catch (thrown) {
      signal.throwIfAborted();
      // The key may have been missing, or be replaced before the next attempt.
      keys = undefined;
      const { code, message, details } = failureOf(thrown, model, known);
      throw new ModelError(code, `${id} ${message}`, { ...details, partial: reply.partial });
    } finally {
      forget();
      deadline.clear();
      stop.abort();
    }
  };
  return { id, contextWindow, price, settings: { cache, ...call }, generate };
}
