import stringWidth from "string-width";
import { oneLine, padded } from "../output/columns.ts";
import type { Span, Style } from "../output/print.ts";
import { spend } from "../output/spend.ts";
import type { Member } from "./members.ts";

/** Each state's colour, in the order in which they claim a place in a window that is too small. */
const STATES = new Map<Member["state"], Style>([
  ["blocked", "yellow"],
  ["failed", "red"],
  ["working", "cyan"],
  ["interrupted", "yellow"],
  ["paused", "yellow"],
  ["waiting", "dim"],
  ["stopped", "yellow"],
  ["done", "green"],
  ["idle", "dim"],
]);
const GAP = 2;
const SHORTEST_DOING = 12;

/** A tree of agents in at most `height` lines of `width` columns. A last line counts those that do not fit. */
export function treeLines(members: readonly Member[], width: number, height = Infinity): Span[][] {
  const shown = members.length <= height ? members : mostUrgent(members, height - 1);
  const branches = branchesOf(shown);
  const widest = (texts: string[]) => texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0) + GAP;
  const stateWidth = widest(shown.map(({ state }) => state));
  const nameRoom = Math.max(2, Math.min(40, width - stateWidth - GAP, Math.max(16, Math.floor(width / 3))));
  const names = shown.map(({ id }, row) => {
    const branch = (branches[row] ?? "").slice(-Math.floor(nameRoom / 2));
    return branch + oneLine(id, nameRoom - branch.length);
  });
  const nameWidth = widest(names);
  const left = width - nameWidth - stateWidth;
  const spends = [false, true]
    .map((brief) => shown.map(({ usage }) => spend(usage, brief)))
    .find((texts, brief) => widest(texts) + (brief ? SHORTEST_DOING : 2 * SHORTEST_DOING) <= left);
  const spendWidth = spends ? widest(spends) : 0;

  const lines = shown.map(({ state, doing }, row): Span[] => {
    const note = left - spendWidth >= 4 ? oneLine(doing, left - spendWidth) : "";
    return [
      padded(names[row] ?? "", nameWidth),
      [STATES.get(state) ?? "dim", spends || note ? padded(state, stateWidth) : oneLine(state, width - nameWidth)],
      spends && ["dim", padded(spends[row] ?? "", note ? spendWidth : 0)],
      note,
    ];
  });
  if (shown === members) return lines;
  const seen = new Set(shown);
  const rest = Map.groupBy(
    members.filter((member) => !seen.has(member)),
    ({ state }) => state,
  );
  const counts = [...STATES.keys()].flatMap((state) => (rest.has(state) ? `${rest.get(state)?.length} ${state}` : []));
  return [...lines, [["dim", oneLine(`… ${members.length - shown.length} more: ${counts.join(", ")}`, width)]]];
}

/** Those that most need attention, with as many of their managers as fit, in the tree's order. */
function mostUrgent(members: readonly Member[], room: number): Member[] {
  const byId = new Map(members.map((member) => [member.id, member]));
  const byState = Map.groupBy(members, ({ state }) => state);
  const chosen = new Set<Member>();
  for (const urgent of STATES.keys().flatMap((state) => byState.get(state) ?? [])) {
    for (let next: Member | undefined = urgent; next && chosen.size < room; next = byId.get(next.manager ?? ""))
      chosen.add(next);
  }
  return members.filter((member) => chosen.has(member));
}

/** The lines that lead from each member up to its manager. */
function branchesOf(members: readonly Member[]): string[] {
  const lastOf = new Map(members.map(({ id, manager }) => [manager, id]));
  const indents = new Map<string | undefined, string>();
  return members.map(({ id, manager }) => {
    const indent = indents.get(manager);
    const [branch, below] = lastOf.get(manager) === id ? ["└ ", "  "] : ["├ ", "│ "];
    indents.set(id, indent === undefined ? "" : indent + below);
    return indent === undefined ? "" : indent + branch;
  });
}
