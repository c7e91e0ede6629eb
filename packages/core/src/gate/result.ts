import { DataNetError, messageOf } from "@datanet/effect";
import type * as z from "zod";
import { storeImages } from "../images/stored.ts";
import { WithImages } from "../images/with-images.ts";
import { onlyImages } from "../model/image.ts";
import { ToolMessage } from "../model/message.ts";
import type { Live } from "../network/live.ts";
import { redact } from "../secrets/secrets.ts";
import { clip } from "../text/clip.ts";
import type { Verdict } from "../wait/waits.ts";

/** In characters. A longer result keeps its start and its end. */
const LONGEST_RESULT = 200_000;

/** What the model is told of a call. */
export const ToolResult = ToolMessage.pick({ text: true, error: true, images: true });
export type ToolResult = z.infer<typeof ToolResult>;

// Redacting comes first, since a cut could leave half a key.
const fit = (text: string) => clip(redact(text), LONGEST_RESULT);

/** The result of a call that gave no value. */
export const refusal = (error: string, text: string): ToolResult => ({ text: fit(text), error });

/** The result of a call that threw. With the code `outcome-unknown`, a tool says that its effect may have happened. */
export const thrownResult = (thrown: unknown): ToolResult =>
  thrown instanceof DataNetError && thrown.code === "outcome-unknown"
    ? outcomeUnknown("interrupted", fit(thrown.message))
    : refusal("failed", `Error: ${messageOf(thrown)}`);

/** The result of a call whose effect may or may not have happened. */
export const outcomeUnknown = (error: "interrupted" | "cancelled", why: string): ToolResult => ({
  text: `${why}, so the outcome of this call is unknown: it may have run in full, in part or not at all. Check before you repeat it.`,
  error,
});

/** The result of a call that a crash cut off, and that will not run again. */
export const INTERRUPTED = outcomeUnknown("interrupted", "The call was interrupted by a restart");

/** The result of a call that never started. */
export const NOT_RUN: ToolResult = { error: "cancelled", text: "The run was stopped, and this call did not run." };

function imagesResult({ text, attachments }: WithImages, live: Live): ToolResult {
  if (attachments.length === 0) return valueResult(text);
  return { text: text.trim() ? fit(text) : onlyImages(attachments), images: storeImages(live, attachments) };
}

/** The result of a call that returned a value. Its images are appended to `live`. */
export function valueResult(value: unknown, live?: Live): ToolResult {
  try {
    if (live && value instanceof WithImages) return imagesResult(value, live);
    const text =
      typeof value === "string" ? value : JSON.stringify(value, (_, v) => (typeof v === "bigint" ? `${v}` : v));
    return { text: text?.trim() ? fit(text) : "(done, with no output)" };
  } catch (error) {
    return { text: `The call succeeded, but its result is not JSON: ${messageOf(error)}` };
  }
}

/** The result of a call whose wait has closed with anything but an approval. */
export function verdictResult({ verdict, value, reason }: Verdict): ToolResult {
  if (verdict === "answered") return valueResult(value);
  if (verdict === "cancelled") return refusal("cancelled", reason ?? "The run was cancelled while this call waited.");
  if (verdict === "expired") return refusal("expired", "Nobody answered in time, and this call did not run.");
  return refusal("denied", `The user denied this call, and it did not run.${reason ? ` Their reason: ${reason}` : ""}`);
}
