import { shownText } from "@datanet/core/internal";
import type { Message } from "@deepseek-ai/dsh-llm";
import type { Session, SessionEvent } from "@deepseek-ai/dsh-session";
import type { Entry, Update } from "../bridge/protocol.ts";
import { plain } from "../bridge/protocol.ts";
import { callsOf, isWake, markOf, originOf, replyOf, resultOf, senderOf, textOf, usageOf } from "./messages.ts";

/** The code of a result that stands in Harness's history until the call has its own. */
export const NO_RESULT_YET = "DATANET_NO_RESULT_YET";

/** Harness writes the rest for calls that a crash or a cancel cut off, of which the gate knows better. */
const PLACEHOLDERS = [NO_RESULT_YET, "TOOL_OUTCOME_UNKNOWN", "TOOL_NOT_STARTED", "ABORTED", "ABORTED_BEFORE_DISPATCH"];

/** Whether a result with this error code and content only stands in for the real one. */
export const isPlaceholder = (code: string | undefined, content: Message["content"]) =>
  code !== undefined && PLACEHOLDERS.includes(code) && !markOf(content);

const standsIn = ({ data }: SessionEvent<"tool/result">) =>
  isPlaceholder(data.error?.code, data.message.content[0].content);

/** The events of the history as it is now, after any compaction, that were logged from `since` on. */
export function surfaceOf(session: Session, since = 0): SessionEvent[] {
  const { events } = session;
  return session.surface.nodes.filter((seq) => seq >= since).map((seq) => events[seq] as SessionEvent);
}

/** Whether an event is a message that no model should see: one that woke the loop, or half a reply. */
export const isHidden = (event: SessionEvent) =>
  event.type === "user/message" ? isWake(event.data) : event.type === "assistant/message" && !!event.data.interrupted;

/** The last reply before `seq`, with its calls. */
export function lastReply({ events }: Session, seq = events.length) {
  for (let at = seq - 1; at >= 0; at--) {
    const event = events[at];
    if (event?.type === "assistant/message" && !isHidden(event)) return { seq: at, calls: callsOf(event.data.message) };
  }
  return { seq: -1, calls: [] };
}

/** The calls of the last reply that have only a placeholder, each with its event. */
export function unfinishedCalls(session: Session) {
  const { seq, calls } = lastReply(session);
  return surfaceOf(session, seq).flatMap((event) => {
    if (event.type !== "tool/result" || !standsIn(event)) return [];
    const call = calls.find(({ id }) => id === event.data.message.source.callId);
    return call ? { ...call, event } : [];
  });
}

/** Puts a call's result in the place of its placeholder. The log keeps both. */
export function replaceResult(
  session: Session,
  { seq, data }: SessionEvent<"tool/result">,
  content: Message["content"],
) {
  session.append(
    "tool/result",
    { ...data, message: { ...data.message, content: [{ ...data.message.content[0], content }] } },
    { surfaceOp: { op: "replace", start: seq, end: seq }, sourceEventSeqs: [seq] },
  );
}

function entryOf(session: Session, event: SessionEvent): Entry | undefined {
  if (isHidden(event)) return undefined;
  if (event.type === "assistant/message") {
    const { message, usage } = event.data;
    return { ...replyOf(message), usage: usage && usageOf(usage) };
  }
  if (event.type === "tool/result" && !standsIn(event)) {
    const [block] = event.data.message.content;
    const call = lastReply(session, event.seq).calls.find(({ id }) => id === block.toolCallId);
    return call && { role: "tool", call: call.key, ...resultOf(block) };
  }
  // A summary replaces messages that the transcript keeps.
  if (event.type !== "user/message" || event.surfaceOp !== "append") return undefined;
  const origin = originOf(event.data);
  const text = textOf(event.data.content);
  if (!origin) return { role: "user", text, from: senderOf(event.data) };
  return { role: "user", ...origin, text: text.slice(shownText({ text: "", from: origin.from }).length) };
}

/** What has entered the history from `seq` on. */
export function updateSince(session: Session, seq: number): Update {
  const entries = session.events.slice(seq).flatMap((event) => entryOf(session, event) ?? []);
  return plain({ entries, seq: session.seq });
}
