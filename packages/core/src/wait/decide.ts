import { DataNetError } from "@datanet/effect";
import { choices } from "../input/choices.ts";
import { parse } from "../input/parse.ts";
import type { Applied, Of } from "../network/command.ts";
import type { Live } from "../network/live.ts";
import { type Verdict, type Wait, waitClosed } from "./waits.ts";

/** Records a person's decision on some waits, or throws and changes nothing. */
export function decide(live: Live, { type, ids, ...decision }: Of<"decide">): Applied {
  const waits = [...new Set(ids)].map((id) => decidable(live, id, decision));
  for (const { id, agent } of waits) live.append(waitClosed({ id, agent, ...decision }));
  return {};
}

function decidable(live: Live, id: string, { verdict, value }: Pick<Verdict, "verdict" | "value">): Wait {
  const { state } = live;
  const standing = state.verdict(id);
  if (standing) throw alreadyDecided(standing);
  const kind = verdict === "answered" ? "answer" : "approval";
  // A question can be declined, so a denial fits either kind.
  const fits = (wait: Wait) => wait.kind === kind || (verdict === "denied" && wait.kind === "answer");
  const wait = state.wait(id);
  if (!wait || !fits(wait)) {
    const open = state.waits().flatMap((each) => (fits(each) ? each.id : []));
    throw new DataNetError("unknown-wait", `No call waits for an ${kind} under the id "${id}". ${choices(id, open)}`);
  }
  const { agent, expiresAt = Infinity } = wait;
  // Nobody may have been running when it expired.
  if (live.clock.now() >= expiresAt) throw alreadyDecided({ id, agent, verdict: "expired" });
  if (verdict === "answered") {
    const schema = state.toolsOf(agent).get(wait.tool)?.tool.answer;
    if (!schema)
      throw new DataNetError("unknown-tool", `The tool "${wait.tool}" must be defined here to check its answer.`);
    parse(schema, value, "invalid-answer", `The answer to "${wait.tool}"`);
  }
  return wait;
}

function alreadyDecided({ id, verdict, by }: Verdict): DataNetError {
  return new DataNetError("already-decided", `"${id}" is already decided: ${verdict}${by ? ` by ${by}` : ""}.`);
}
