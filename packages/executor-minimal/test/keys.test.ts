import { expect, onTestFinished, test, vi } from "vitest";
import { MinimalExecutor } from "../src/index.ts";

// Checking a config makes its client, and no request.
test.each([{}, { model: "openai/default" }])(
  "DATANET_API_KEY serves one provider, and no other that an agent names (%j)",
  (options) => {
    vi.stubEnv("DATANET_API_KEY", "the-key-of-one-provider");
    for (const name of ["OPENAI_API_KEY", "GROQ_API_KEY", "DATANET_BASE_URL"]) vi.stubEnv(name, "");
    onTestFinished(() => void vi.unstubAllEnvs());
    const executor = new MinimalExecutor(options);
    for (const model of ["openai/one", "OpenAI/two"]) executor.check({ model });
    expect(() => executor.check({ model: "groq/any" })).toThrow(/needs a key. Set GROQ_API_KEY/);
  },
);
