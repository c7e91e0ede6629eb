import type { Dialect } from "./dialect.ts";

/** A service or local server that has a shorthand. */
export interface Provider {
  baseUrl: string;
  /** Matches `host:port` of the base URLs that behave as this provider does. */
  hosts?: RegExp;
  /** Where its key usually is, most usual first. */
  keyVariables: [string, ...string[]];
  /** A local server, which needs no key unless it was started with one. */
  local?: boolean;
  /** Small enough for the provider's current chat models. */
  contextWindow: number;
  /** A variable with which users change the server's context. */
  contextVariable?: string;
  dialect?: Partial<Dialect>;
}

/** The providers, by shorthand. */
export const PROVIDERS: Record<string, Provider> = {
  openai: {
    baseUrl: "https://api.openai.com/v1",
    hosts: /(^|\.)(api\.openai|openai\.azure)\.com$/,
    keyVariables: ["OPENAI_API_KEY"],
    contextWindow: 128_000,
    dialect: { maxTokensField: "max_completion_tokens" },
  },
  deepseek: {
    baseUrl: "https://api.deepseek.com/v1",
    hosts: /^api\.deepseek\.com$/,
    keyVariables: ["DEEPSEEK_API_KEY"],
    contextWindow: 128_000,
    dialect: { replayReasoning: "always" },
  },
  openrouter: {
    baseUrl: "https://openrouter.ai/api/v1",
    hosts: /(^|\.)openrouter\.ai$/,
    keyVariables: ["OPENROUTER_API_KEY"],
    contextWindow: 128_000,
  },
  gemini: {
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    hosts: /^generativelanguage\.googleapis\.com$/,
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    contextWindow: 1_000_000,
    dialect: { signedCalls: true },
  },
  groq: {
    baseUrl: "https://api.groq.com/openai/v1",
    hosts: /^api\.groq\.com$/,
    keyVariables: ["GROQ_API_KEY"],
    contextWindow: 128_000,
    dialect: { maxTokensField: "max_completion_tokens" },
  },
  mistral: {
    baseUrl: "https://api.mistral.ai/v1",
    hosts: /\.mistral\.ai$/,
    keyVariables: ["MISTRAL_API_KEY"],
    contextWindow: 128_000,
    dialect: { streamUsage: false, nineCharacterIds: true, userAfterTool: false },
  },
  xai: {
    baseUrl: "https://api.x.ai/v1",
    hosts: /(^|\.)api\.x\.ai$/,
    keyVariables: ["XAI_API_KEY"],
    contextWindow: 128_000,
  },
  ollama: {
    baseUrl: "http://127.0.0.1:11434/v1",
    hosts: /:11434$/,
    keyVariables: ["OLLAMA_API_KEY"],
    local: true,
    contextWindow: 4096,
    contextVariable: "OLLAMA_CONTEXT_LENGTH",
  },
  // No `hosts`: too many other servers listen on this port.
  llamacpp: {
    baseUrl: "http://127.0.0.1:8080/v1",
    keyVariables: ["LLAMA_API_KEY"],
    local: true,
    contextWindow: 32_768,
  },
};

/** The provider that a URL behaves as. This does not mean that the URL may be given that provider's key. */
export const providerLike = (url: URL): Provider | undefined =>
  Object.values(PROVIDERS).find((provider) => provider.hosts?.test(url.host));
