import * as z from "zod";
import { type DataOf, type Draft, defineFact } from "../fact.ts";

/** Stored just before an action that must not repeat runs. */
export const actionIntended = defineFact("action/intended", z.object({}));

/** Settles an action that returned no fact. */
export const actionFinished = defineFact("action/finished", z.object({}));

/** Settles an action that threw, was aborted, or was cut off by a restart with its outcome unknown. */
export const actionFailed = defineFact(
  "action/failed",
  z.object({ reason: z.enum(["threw", "aborted", "interrupted"]), message: z.string() }),
);

/** Why an action did not finish. `error` is what it threw. */
export type Failure = DataOf<typeof actionFailed> & { error?: unknown };

/** Returned by an action that cannot go on yet. Its key stays open, and it runs again when the driver is woken. */
export const parked: unique symbol = Symbol("parked");

/** What an action returns: the fact that settles it, or several, of which the last does. */
export type Outcome = Draft | readonly Draft[] | typeof parked | undefined;

/** What a running action may use. Pass it on as it is: a copy made with `...` has no `signal`. */
export interface ActionContext<View, Services> {
  readonly services: Services;
  /** Fires when the tree stops offering the action, or the driver halts. */
  readonly signal: AbortSignal;
  /** The merged view of the action's namespace, with those above and below it. */
  view(): Partial<View>;
  /** Appends a fact that does not settle the action. */
  append(draft: Draft): void;
  /** Resolves when all that was appended so far is stored. */
  commit(): Promise<void>;
}

/** Work that a component asks for. It starts once the facts that led to it are stored, and again after a crash. */
export interface Action<View = object, Services = unknown> {
  key: string;
  /** The earliest time at which it starts. */
  notBefore?: number | undefined;
  /** It must not repeat: after a crash it is settled as interrupted instead. */
  once?: boolean;
  /** It starts at once, to share a commit with its cause, and awaits `commit()` before it touches the outside. */
  eager?: boolean;
  /** An outcome that is returned at once is appended at once, so nothing comes between deciding and storing it. */
  run(context: ActionContext<View, Services>): Outcome | Promise<Outcome>;
  /** Asked in the moment that a returned outcome is appended. If it is stale by then, the action has only finished. */
  isStale?(): boolean;
  /** The fact that settles a failure, in place of `action/failed`. */
  failed?(failure: Failure): Draft;
}
