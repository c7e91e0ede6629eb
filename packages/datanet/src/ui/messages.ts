import { parse } from "@datanet/core";
import { onlyImages, readImage } from "@datanet/core/internal";
import * as z from "zod";
import { Conversation, replyId, type StoredAgent, type Turn } from "./conversation.ts";
import { checkOptions, outcomeOf, stepsOf, type UIOptions } from "./parts.ts";
import type { UIMessage, UserPart } from "./protocol.ts";

/** Asks `messages()` for the messages that `useChat` starts from. */
export interface UIMessagesOptions extends UIOptions {
  format: "ui";
}

/** The root agent's conversation, with the ids and the parts that its streams have. */
export async function uiMessages(agent: StoredAgent, options: UIMessagesOptions): Promise<UIMessage[]> {
  parse(z.object({ format: z.literal("ui") }), options, "invalid-input", "Cannot read the messages");
  checkOptions(options);
  const conversation = new Conversation(agent, await agent.state());
  await conversation.catchUp();
  const { turns, state } = conversation;
  const messages: UIMessage[] = [];
  for (const turn of turns) {
    const { key, user } = turn;
    if (user) messages.push({ id: user.id, role: "user", parts: await userParts(agent, user) });
    messages.push({
      id: replyId(key),
      role: "assistant",
      metadata: { status: outcomeOf(state, turn).status },
      parts: stepsOf(turn.steps, options).flatMap((step) => [{ type: "step-start" as const }, ...step]),
    });
  }
  return structuredClone(messages);
}

/** In the order that `useChat` gives them, which is files first. */
async function userParts({ store, id }: StoredAgent, { text, images }: Required<Turn>["user"]): Promise<UserPart[]> {
  const parts: UserPart[] = [];
  for (const { id: image, mediaType, name } of images ?? []) {
    const url = `data:${mediaType};base64,${await readImage(store, id, image)}`;
    parts.push({ type: "file", mediaType, url, ...(name && { filename: name }) });
  }
  return images && text === onlyImages(images) ? parts : [...parts, { type: "text", text }];
}
