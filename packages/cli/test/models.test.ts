import { expect, vi } from "vitest";
import { modelNamed } from "../src/task/models.ts";
import { call, KEY, test, user } from "./user.ts";

test("a role's own model goes to --base-url with its key, and is counted at --price", async () => {
  const usage = { inputTokens: 1_000_000, outputTokens: 0 };
  const asks = call("call_agent", { agent: "aide", task: "Help" });
  const me = await user(({ model, messages }) => ({
    ...(model === "large" && messages.every(({ role }) => role !== "assistant") ? asks : { text: "Done." }),
    usage,
  }));
  me.write("pack/nodes/cheap/component.json", {
    id: "cheap",
    description: "Helps.",
    role: { model: "small" },
  });
  const nodes = [
    { id: "boss", kind: "agent", role: "coordinator" },
    { id: "aide", kind: "agent", role: "cheap", manager: "boss" },
  ];
  me.write("crew.json", { id: "crew", topology: { root: "boss", nodes } });
  const options = ["--model", "large", "--base-url", me.endpoint.baseUrl, "--price", "1,1", "--max-cost", "9"];
  const env = { DATANET_BASE_URL: undefined, DATANET_API_KEY: KEY };
  const { code, stderr } = await me.run(["run", "Go", "--team", "crew.json", "--pack", "pack", ...options], { env });
  expect(stderr).toMatch(/Roles that use small are counted at the price of large.*● completed.*\$3\.00/s);
  expect([code, ...me.endpoint.requests.map(({ body, headers }) => `${body.model} ${headers.authorization}`)]).toEqual([
    0,
    ...["large", "small", "large"].map((model) => `${model} Bearer ${KEY}`),
  ]);
});

test("with no base URL, a role on another provider is never given DATANET_API_KEY", ({ onTestFinished }) => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("DATANET_API_KEY", KEY).stubEnv("OPENAI_API_KEY", undefined).stubEnv("GROQ_API_KEY", undefined);
  const settings = { model: "openai/large" };
  expect(() => modelNamed("openai/small", settings)).not.toThrow();
  expect(() => modelNamed("groq/small", settings)).toThrow("needs a key. Set GROQ_API_KEY.");
});
