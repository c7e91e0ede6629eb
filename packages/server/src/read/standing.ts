import type { NetworkState } from "@datanet/core";
import { noUsage, pending, resultOf, statusOf } from "@datanet/core/internal";
import type { NetworkInfo } from "@datanet/effect";
import type { Approval, NetworkDetail, NetworkSummary } from "../schemas/networks.ts";

/** What a list shows of a network. It needs none of its facts. */
export function summaryOf(info: NetworkInfo): NetworkSummary {
  const { title = "", usage = noUsage() } = Object(info.detail);
  const { id, position, updated } = info;
  return { id, title, status: statusOf(info) as NetworkSummary["status"], usage, position, updated };
}

/** The calls of a network that wait for a person. */
export const approvalsOf = (state: NetworkState): Approval[] =>
  (["approval", "answer"] as const).flatMap((kind) =>
    pending(state, kind).map((call) => ({
      ...call,
      kind,
      network: state.id,
      title: state.header.title ?? "",
      managers: state.managersOf(call.agent),
    })),
  );

/** A network, and where its latest task stands. */
export function detailOf(info: NetworkInfo, state: NetworkState, served: boolean): NetworkDetail {
  const { root, preset, origin } = state.header;
  const run = state.work(root ?? "")?.latest;
  const { text = "", output, verified, error } = run ? resultOf(state, run) : {};
  const result = { text, output, verified, error, approvals: approvalsOf(state) };
  return { ...summaryOf(info), root, served, preset: preset?.id, origin, ...result };
}
