import * as z from "zod";
import { named } from "./named.ts";

const Name = z.string().min(1).max(200);
const Text = z.string().regex(/\S/, "is empty");
const agent = Name.optional().describe("The root agent by default.");

/** Starts a network from one of `agent`, `preset` and `network`, with its first task. */
export const NewNetwork = named(
  "NewNetwork",
  z.strictObject({
    agent: Name.optional().describe("An agent that the host defined."),
    preset: Name.optional().describe("An agent preset."),
    network: Name.optional().describe("A network preset."),
    params: z.record(z.string(), z.unknown()).optional().describe("The network preset's parameters."),
    input: Text,
  }),
);
export type NewNetwork = z.infer<typeof NewNetwork>;

/** A task for the root agent, after those that it has. */
export const NewInput = named("NewInput", z.strictObject({ input: Text }));
export type NewInput = z.infer<typeof NewInput>;

/** A message that an agent reads before its next step. */
export const NewMessage = named("NewMessage", z.strictObject({ text: Text, agent }));
export type NewMessage = z.infer<typeof NewMessage>;

/** What a person says to a call that waits. The model is told the `reason` for a denial. */
export const Decision = named(
  "Decision",
  z.strictObject({
    verdict: z.enum(["approved", "denied", "answered"]),
    value: z.unknown().optional().describe("The answer."),
    reason: z.string().optional(),
  }),
);
export type Decision = z.infer<typeof Decision>;

/** The same verdict on several calls. */
export const Decisions = named(
  "Decisions",
  z.strictObject({ ids: z.array(Name).min(1), verdict: z.enum(["approved", "denied"]), reason: z.string().optional() }),
);
export type Decisions = z.infer<typeof Decisions>;

/** Stops an agent and all below it. */
export const Cancellation = named("Cancellation", z.strictObject({ agent }));
export type Cancellation = z.infer<typeof Cancellation>;

/** Where to fork: a position or a checkpoint's name. By default it is now. */
export const NewFork = named("NewFork", z.strictObject({ at: z.union([z.int().positive(), Name]).optional() }));
export type NewFork = z.infer<typeof NewFork>;
