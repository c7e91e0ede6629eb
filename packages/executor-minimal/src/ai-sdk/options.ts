import { Json, parse, redact } from "@datanet/core";
import * as z from "zod";
import { COMMON_OPTIONS, invalidModel } from "../http/options.ts";

/** A language model of the Vercel AI SDK, by its shape, so that only those who use one need its packages. */
export interface AiSdkLanguageModel {
  readonly specificationVersion: "v3" | "v4";
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<unknown>;
}

const Options = z.strictObject({
  /** `model@provider` by default. Set it to tell apart two endpoints that do not accept each other's signatures. */
  id: z.string().min(1).optional(),
  ...COMMON_OPTIONS,
  /** Whether to mark the prompt for Anthropic's and Bedrock's caches. It is on for Claude. */
  cache: z.boolean().optional(),

  temperature: z.number().optional(),
  topP: z.number().optional(),
  topK: z.number().optional(),
  presencePenalty: z.number().optional(),
  frequencyPenalty: z.number().optional(),
  stopSequences: z.array(z.string()).optional(),
  seed: z.int().optional(),
  reasoning: z.enum(["provider-default", "none", "minimal", "low", "medium", "high", "xhigh", "max"]).optional(),
  providerOptions: z.record(z.string(), z.record(z.string(), Json)).optional(),
});

/** How to use an AI SDK model. Those from `maxOutputTokens` on are the SDK's own call options. */
export type AiSdkModelOptions = z.input<typeof Options>;

/** Checks a model and its options, and fills in the defaults. */
export function checkOptions(model: AiSdkLanguageModel, options: AiSdkModelOptions) {
  const version: unknown = model?.specificationVersion;
  if (typeof model?.doStream !== "function") {
    throw invalidModel('aiSdkModel needs a language model of the AI SDK, such as anthropic("claude-sonnet-4-5").');
  }
  if (version !== "v3" && version !== "v4") {
    const advice = "Use a provider for AI SDK 6 (v3) or 7 (v4).";
    throw invalidModel(`${model.modelId} follows the AI SDK's specification ${version}. ${advice}`);
  }
  const checked = parse(Options, options, "invalid-model", `The options of ${model.modelId}`);
  if (version === "v3" && checked.reasoning !== undefined) {
    throw invalidModel(`${model.modelId} follows v3, which has no option "reasoning". Use providerOptions.`);
  }
  const logged = JSON.stringify(checked);
  if (redact(logged) !== logged) throw invalidModel("The model's options are logged, so they cannot hold a key.");
  return checked;
}
