import { hash } from "node:crypto";
import { DataNetError, type Json, type Command as Posted } from "@datanet/effect";
import * as z from "zod";
import { idsOf } from "../images/attachment.ts";
import { parse } from "../input/parse.ts";
import type { Command, Of } from "./command.ts";
import { Declaration, hostDeclared } from "./header.ts";
import type { Live } from "./live.ts";

/** What a command says of the process that it comes from, since the owner may have been opened in another way. */
const Sender = Declaration.extend({ scope: z.string().optional() });
type Sender = z.infer<typeof Sender>;

/** Stands for a text that must not be stored again, or not be readable. */
const digestOf = (text: string) => hash("sha256", text, "base64url").slice(0, 22);

/** Tells a repeat of a message's key from a reuse. */
export const digestOfMessage = ({ text, images }: Of<"send">) => digestOf(text + idsOf(images));

/** Another scope's network gives the very same error as one that does not exist. */
export const unknownId = (id: string) => new DataNetError("unknown-id", `Nothing with the id "${id}" is stored.`);

/** A command as it is posted. Its id holds for one scope, so that another can neither use it up nor get its outcome. */
export function posting({ options, state }: Live, id: string, command: Command, once?: string): Posted {
  const { scope, definition, permissions, preset } = options;
  const isMessage = command.type === "run" || command.type === "resume" || command.type === "send";
  const declares = isMessage || state.uid === undefined;
  const rules = permissions && { ask: permissions.ask, deny: permissions.deny };
  const sender = declares ? { scope, definition, rules } : { scope };
  const data = {
    ...command,
    ...(isMessage && preset && { preset }),
    ...(Object.values(sender).some(Boolean) && { sender }),
    ...(once !== undefined && { once }),
  };
  const within = scope ?? state.header.scope;
  return { id: within === undefined ? id : digestOf(`${within}\n${id}`), data: data as Json };
}

/** Refuses a sender of another scope than the network has, or is about to be created with. */
export function admitSender({ options, state }: Live, given: unknown): Sender | undefined {
  if (given === undefined) return undefined;
  const sender = parse(Sender, given, "invalid-command", "The command's sender");
  const { scope } = state.uid === undefined ? options : state.header;
  if (sender.scope !== undefined && sender.scope !== scope) throw unknownId(state.id);
  return sender;
}

/** Stores what is new in what the sender of an accepted command has declared. */
export function recordSender(live: Live, sender: Sender): void {
  for (const field of ["definition", "rules"] as const) {
    const [given, stored = {}] = [sender[field], live.state.header[field]];
    const text = JSON.stringify(given);
    if (given && text !== JSON.stringify(stored)) live.append(hostDeclared({ [field]: JSON.parse(text) }));
  }
}
