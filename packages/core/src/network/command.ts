import { DataNetError } from "@datanet/effect";
import * as z from "zod";
import { presetSelected, Selection } from "../agent/selection.ts";
import { executorBound } from "../executor/registry.ts";
import { Change } from "../graph/change.ts";
import { Attachment, attachmentsOf, type ImageInput } from "../images/attachment.ts";
import { parse } from "../input/parse.ts";
import { Id, StoredJson, Text } from "../input/schemas.ts";
import { onlyImages } from "../model/image.ts";
import { type RunError, Terms } from "../run/facts.ts";
import { redactJson } from "../secrets/secrets.ts";

const LONGEST_NAME = 1000;
const LONGEST_REASON = 100_000;

/** `preset` is the one that the sender has. */
export const Addressed = z.strictObject({ agent: Id.optional(), preset: Selection.optional() });
const Task = Addressed.extend({ ...Terms.shape, settings: StoredJson.optional() });
const images = z.array(Attachment).min(1).optional();

/** What any process may ask of a network's owner. */
export const Command = z.discriminatedUnion("type", [
  Task.extend({ type: z.literal("run"), key: Id, input: Text, images, context: StoredJson.optional() }),
  Task.extend({ type: z.literal("resume") }),
  Addressed.extend({ type: z.literal("send"), key: Id, text: Text, images }),
  z.strictObject({ type: z.literal("recompose"), selection: presetSelected.schema }),
  z.strictObject({ type: z.literal("cancel"), agent: Id.optional(), key: Id.optional() }),
  z.strictObject({
    type: z.literal("decide"),
    ids: z.array(z.string().max(LONGEST_NAME)),
    verdict: z.enum(["approved", "denied", "answered"]),
    value: StoredJson.optional(),
    by: z.string().max(LONGEST_NAME).optional(),
    reason: z.string().max(LONGEST_REASON).optional(),
  }),
  z.strictObject({ type: z.literal("bind"), binding: executorBound.schema }),
  z.strictObject({ type: z.literal("change"), change: Change }),
  z.strictObject({ type: z.literal("checkpoint"), name: Id.regex(/\D/, "is a number, which stands for a position") }),
]);
export type Command = z.infer<typeof Command>;

/** The command of one type. */
export type Of<Type> = Extract<Command, { type: Type }>;

/** What became of a command: the agent and the run that it concerns, or why it was refused. */
export type Applied = {
  agent?: string;
  key?: string;
  /** Of a message's text and images, so that a repeat of its key can be told from a reuse. */
  digest?: string;
  /** The outcome of a detached call may start a later run, which is then the one to wait for. */
  follows?: boolean;
  /** The digest that it was posted with, which a repeat of its id must have too. */
  once?: string;
  error?: RunError;
};

/** A command as it will be stored. A malformed one is refused before it goes anywhere. */
export function checked<Given extends Command>(command: Given): Given {
  const parsed = parse(Command, command, "invalid-input", `Cannot ${command.type}`);
  if (!("images" in parsed && parsed.images)) return redactJson(parsed) as Given;
  return { ...redactJson({ ...parsed, images: undefined }), images: parsed.images } as Command as Given;
}

/** The command that gives a user's text and images as a task or a message. With images the text may be blank. */
export function checkedMessage<Given extends Of<"run" | "send">>(
  command: Given,
  inputs: readonly ImageInput[] | undefined,
): Given {
  const images = inputs === undefined ? undefined : attachmentsOf(inputs);
  if (!images?.length) return checked(command);
  const [field, text] = command.type === "run" ? ["input", command.input] : ["text", command.text];
  const isBlank = typeof text === "string" && !text.trim();
  return checked({ ...command, images, ...(isBlank && { [field]: onlyImages(images) }) });
}

/** The outcome of a command, unless it was refused. */
export function accepted<Outcome extends Applied>(outcome: Outcome): Outcome {
  if (outcome.error) throw new DataNetError(outcome.error.code, outcome.error.message);
  return outcome;
}

/** The error for a key that came before with other text. */
export const keyReused = (key: string, what: string) => ({
  code: "key-reused",
  message: `The key "${key}" belongs to ${what}.`,
});
