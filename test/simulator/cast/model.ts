import { ModelError } from "datanet";
import { faultIn } from "../../scenarios/rig/valid.ts";
import { MINUTE } from "../world/world.ts";
import { randomCall } from "./calls.ts";

const endpointError = ({ pick }) =>
  pick(
    new ModelError("server", "Busy.", { retryable: true }),
    new ModelError("rate-limit", "Slow down.", { retryable: true, retryAfterMs: pick(0, 5 * MINUTE) }),
    new ModelError("incomplete", "Cut off.", { retryable: true, partial: { text: "Half" } }),
    new ModelError("context-overflow", "Too long."),
    new ModelError("auth", "Wrong key."),
  );

/** The model of one handle. It notes each request as it came, and once the run is calm it only says that it is done. */
export function modelOf(process, network) {
  const { run, world } = process;
  const { pick, below, oneIn } = world.dice;

  function reply(agent, { messages, tools }) {
    if (run.calm || run.requests.length > run.wildRequests) return { text: "Done." };
    if (run.strikes("malformed reply")) return pick({ text: " " }, { calls: [{ name: "" }] }, { text: 7 }, null);
    if (agent === undefined) return { text: "A summary." };
    if (run.looping.has(agent) || run.strikes("looping model")) {
      run.looping.add(agent);
      return { calls: [{ name: "look", input: { n: agent.length % 2 ? "again" : ++run.calls } }] };
    }
    if (oneIn(agent === run.team.root ? (messages.length < 3 ? 20 : 6) : 3))
      return { text: pick("Done.", "Done.", "Draft.", "SKIP") };
    const calls = Array.from({ length: 1 + below(3) }, () => randomCall(run, agent, tools));
    return { text: pick("", "Let me see."), calls, usage: pick(undefined, { inputTokens: 900, outputTokens: 9 }) };
  }

  async function generate(request, { signal }) {
    if (process.dead) throw new ModelError("unreachable", "The process is dead.");
    const agent = /<agent (.*)>/.exec(request.system)?.[1];
    if (agent) run.agents.add(agent);
    run.requests.push({ network, agent, bytes: JSON.stringify(request), stored: run.disk.factsOf(network).length });
    const fault = faultIn(request.messages);
    world.check(2, !fault, `In a request of ${agent}, ${fault}.`);
    if (run.strikes("silent model")) {
      await world.sleep(20 * MINUTE, pick(signal, undefined));
      throw new ModelError("unreachable", "Nothing came.", { retryable: true });
    }
    await world.pause();
    if (run.strikes("endpoint error")) throw endpointError(world.dice);
    return reply(agent, request);
  }
  return { id: "simulated", contextWindow: run.team.contextWindow, price: { input: 2, output: 8 }, generate };
}
