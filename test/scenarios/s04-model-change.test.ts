// S4. Model change in mid-session.
import { encodeRequest } from "@datanet/executor-minimal";
import { HttpModelClient } from "datanet";
import { expect, test } from "vitest";
import { calls, createRig } from "./rig/rig.ts";

test("each model gets back its own signatures only, and all of the conversation", async () => {
  const [a, b] = ["alpha", "beta"].map((model) => new HttpModelClient({ baseUrl: "http://127.0.0.1:1/v1", model }));
  const rig = createRig({
    tools: { look: {} },
    script({ model, messages }) {
      const name = model === a.id ? "alpha" : "beta";
      const replay = { reasoning_details: [{ type: "reasoning.encrypted", data: `signed-by-${name}` }] };
      const more = messages.at(-1).role === "user" ? calls("look") : {};
      return { text: `Said by ${name} at ${messages.length}.`, reasoning: "Hm.", replay, ...more };
    },
  });

  let stored = [];
  for (const [client, own, foreign] of [
    [a, "alpha", "beta"],
    [b, "beta", "alpha"],
    [a, "alpha", "beta"],
  ]) {
    const agent = await rig.open({ traits: { id: client.id } });
    expect(await agent.run(`Over to ${own}.`)).toMatchObject({ status: "completed" });
    const request = rig.requests.at(-1);
    const wire = encodeRequest(request, client);
    expect(wire).toContain(`signed-by-${own}`);
    expect(wire).not.toContain(`signed-by-${foreign}`);
    const all = (await agent.messages()).slice(0, -1);
    expect(JSON.parse(wire).messages).toMatchObject(all.map(({ role, text }) => ({ role, content: text })));
    const now = await rig.facts();
    expect(now.slice(0, stored.length)).toEqual(stored);
    stored = now;
  }
});
