import { DataNetError, type Pending } from "@datanet/core";
import type { StoreOptions } from "../options.ts";
import { callTitle } from "../output/calls.ts";
import { oneLine } from "../output/columns.ts";
import { commandLine } from "../output/hints.ts";
import { acknowledge } from "./acknowledge.ts";
import { standingOf, withStored } from "./stored.ts";

/** The name under which a decision is recorded. */
export const decider = (): string => process.env.USER || process.env.LOGNAME || "user";

const asked = (call: Pending) => `${callTitle(call)} (${call.agent})`;

/** Records a decision on the calls that are named, or else on the only one that waits. */
export function decide(
  verb: "approve" | "deny",
  id: string,
  named: string[],
  options: StoreOptions & { reason?: string },
): Promise<number> {
  return withStored(id, options, async (stored) => {
    const { network, store, location } = stored;
    const { approvals: waiting } = await standingOf(network, store);
    if (named.length === 0 && waiting.length > 1) {
      const lines = waiting.map(
        (call) => `\n  ${commandLine(location, verb, id, call.id)}  # ${oneLine(asked(call), 80)}`,
      );
      throw new DataNetError("ambiguous-approval", `${waiting.length} calls wait. Name one or more:${lines.join("")}`);
    }
    const approvals = named.length > 0 ? [...new Set(named)] : waiting.map((call) => call.id);
    const [first] = approvals;
    if (first === undefined) throw new DataNetError("unknown-wait", `No call of "${id}" waits for an approval.`);
    await network[verb](approvals, { by: decider(), ...(options.reason && { reason: options.reason }) });
    const call = waiting.find((wait) => wait.id === first);
    const what = approvals.length > 1 ? `${approvals.length} calls` : oneLine(call ? asked(call) : first, 200);
    return acknowledge(stored, `${verb === "approve" ? "Approved" : "Denied"}: ${what}`, options);
  });
}
