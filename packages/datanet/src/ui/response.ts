import { DataNetError } from "@datanet/core";
import { type Conversation, replyId, type Turn } from "./conversation.ts";
import { eventStream } from "./event-stream.ts";
import { type ChatAgent, Follower } from "./follower.ts";
import { checkOptions, outcomeOf, settledIn, shownError, stepsOf, type UIOptions } from "./parts.ts";
import type { Chunk, Part } from "./protocol.ts";
import { MessageWriter } from "./writer.ts";

/** How a response is made. */
export interface UIStreamOptions extends UIOptions {
  /** Closes the agent once it has nothing left to run, which may be long after the client has gone. */
  close?: boolean | undefined;
  /** Hears a fault of the server that comes after the response has begun. By default it is `console.error`. */
  onError?: ((error: unknown) => void) | undefined;
}

/** What to stream. */
export interface Plan {
  turn: Turn;
  /** Goes on with the turns after it. Only a client that reattaches takes several messages from one response. */
  onward?: boolean;
  /** The steps of the reply that the client has already. */
  held?: Part[][];
  /** Gives the turn's run, which has failed, another try. */
  retry?: boolean;
}

/**
 * Streams a reply from its start, in the AI SDK's UI message protocol, and drives the agent unless another process
 * does. With no `key` it is what `useChat({ resume: true })` asks for: the last reply, and those that it was queued
 * behind. They are sent even if they have ended, since that may have been after the page was loaded.
 */
export function toUIMessageStreamResponse(
  agent: ChatAgent,
  { key, ...options }: UIStreamOptions & { key?: string | undefined } = {},
): Promise<Response> {
  return respond(agent, options, async (conversation) => {
    const { turns } = conversation;
    const turn = key === undefined ? turns.findLast(({ queued }) => !queued) : conversation.turn(key);
    if (turn) return { turn, onward: key === undefined };
    if (key === undefined) return new Response(null, { status: 204 });
    throw new DataNetError("unknown-run", `"${agent.id}" has no run with the key "${key}". Submit it first.`);
  });
}

/** Streams what `prepare` plans, or gives its response. The work does not depend on anybody reading the stream. */
export async function respond(
  agent: ChatAgent,
  options: UIStreamOptions,
  prepare: (conversation: Conversation) => Promise<Plan | Response>,
): Promise<Response> {
  const { close, onError = console.error } = options;
  let follower: Follower | undefined;
  async function release(): Promise<void> {
    follower?.stop("interrupted");
    if (close) await agent.close();
  }

  try {
    checkOptions(options);
    follower = await Follower.start(agent);
    const plan = await prepare(follower.conversation);
    if (plan instanceof Response) return await release().then(() => plan);
    work(agent, follower, plan)
      .finally(release)
      .catch((error) => error?.code === "closed" || onError(error));
    return eventStream(batchesOf(follower, plan, options));
  } catch (error) {
    await release();
    throw error;
  }
}

/** It must begin as soon as a command is stored: `recover` would take the network, and only its owner hears the text. */
async function work(agent: ChatAgent, follower: Follower, { retry }: Plan): Promise<void> {
  if (retry) await agent.resume();
  await agent.wake();
  await follower.conversation.catchUp();
  follower.stop("quiet");
}

async function* batchesOf(follower: Follower, plan: Plan, options: UIOptions): AsyncGenerator<Chunk[], void> {
  const { conversation } = follower;
  for (let { turn, held } = plan; ; held = []) {
    const writer = new MessageWriter(held);
    let chunks: Chunk[] = [{ type: "start", messageId: replyId(turn.key), messageMetadata: { status: "open" } }];
    for (let from = 0; ;) {
      // Taken before the state is read, so that a change while the client is busy is not missed.
      const { changed, draft, end } = follower;
      const drafted = turn === conversation.current && draft.length > 0 ? [draft] : [];
      const open = turn.steps.slice(from);
      const settled = open.splice(0, settledIn(open));
      from += settled.length;
      chunks = chunks.concat([...writer.update(stepsOf(settled, options), [...stepsOf(open, options), ...drafted])]);
      // The outcome of a detached call may be about to begin another turn.
      if (end || (turn.over && (!plan.onward || conversation.turns[turn.index + 1]))) break;
      if (chunks.length > 0) yield chunks.splice(0);
      await changed;
    }
    const { status, error } = outcomeOf(conversation.state, turn);
    // After a failed write the state may hold an ending that the store does not.
    const isCut = !turn.over && follower.end === "interrupted";
    chunks.push(...writer.end(), { type: "message-metadata", messageMetadata: { status: isCut ? "open" : status } });
    const next = plan.onward && conversation.turns[turn.index + 1];
    if (next) {
      yield chunks;
      turn = next;
      continue;
    }
    if (isCut) chunks.push({ type: "finish", finishReason: "interrupted" });
    else if (error) chunks.push({ type: "error", errorText: shownError(options, error) });
    else chunks.push({ type: "finish", finishReason: FINISH_REASONS[status] });
    return yield chunks;
  }
}

const FINISH_REASONS = { open: "tool-calls", completed: "stop", cancelled: "other", failed: "other" } as const;
