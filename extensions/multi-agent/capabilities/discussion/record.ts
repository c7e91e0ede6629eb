import { clip, type NetworkState } from "@datanet/core";
import { agentOfJob, resultText, runOfJob } from "../queue/job.ts";
import type { Discussion } from "./state.ts";

/** In characters: the answers that one request carries, and the positions after the minutes. */
const [ANSWERS_ROOM, POSITIONS_ROOM] = [120_000, 24_000];

/** What a member did in one round. With neither text nor a reason for dropping out, it skipped. */
export interface Answer {
  member: string;
  text?: string;
  dropped?: string;
}

/** The answers of a round that has ended. */
export const answersOf = (network: NetworkState, jobs: readonly string[]): Answer[] =>
  jobs.map((job) => {
    const [member, run] = [agentOfJob(job), runOfJob(network, job)];
    const { status, error } = run?.ending ?? {};
    if (!run || status !== "completed")
      return { member, dropped: error?.limit === "seconds" ? "out of time" : (error?.code ?? "cancelled") };
    const text = resultText(run).trim();
    return /^[\s\p{P}]*skip[\s\p{P}]*$/iu.test(text) ? { member } : { member, text };
  });

/** Quoting every line keeps one member from writing in another's name. */
const quoted = (text: string, room: number) =>
  `> ${clip(text, room)
    .split(/\r\n?|\n/)
    .join("\n> ")}`;

/** One round as it is shown to others. It takes this share of the room. */
export function roundText(answers: readonly Answer[], round: number, share = 1): string {
  const room = Math.floor((ANSWERS_ROOM * share) / answers.length);
  const parts = answers.map(({ member, text, dropped }) =>
    text ? `${member}:\n${quoted(text, room)}` : `${member} ${dropped ? "dropped out" : "skipped"}.`,
  );
  return [`## Round ${round}`, ...parts].join("\n\n");
}

/** The recorder's minutes, and after them each member's last word, so that no summary can lose a dissent. */
export function minutesOf(network: NetworkState, { held, minutes }: Discussion): string {
  const last = new Map<string, { round?: number; text?: string; left?: string }>();
  for (const [index, jobs] of held.entries()) {
    for (const { member, text, dropped } of answersOf(network, jobs)) {
      const left = dropped && `dropped out in round ${index + 1}: ${dropped}`;
      last.set(member, { ...last.get(member), ...(text && { round: index + 1, text }), ...(left && { left }) });
    }
  }
  const positions = [...last].map(([member, { round, text, left }]) => {
    const notes = [round ? `round ${round}` : "gave no answer", ...(left ? [left] : [])].join("; ");
    return `${member} (${notes})${text ? `:\n${quoted(text, Math.floor(POSITIONS_ROOM / last.size))}` : ""}`;
  });
  const { text, dropped = "none was asked, or it skipped" } = answersOf(network, minutes ? [minutes] : [])[0] ?? {};
  return [text ?? `The recorder wrote no minutes (${dropped}).`, "## Each member's last word", ...positions].join(
    "\n\n",
  );
}
