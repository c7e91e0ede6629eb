import { Usage as CoreUsage } from "@datanet/core";
import * as z from "zod";
import { named } from "./named.ts";

/** Why something failed. `code` is stable, and `message` is for people. */
export const Problem = named("Problem", z.object({ code: z.string(), message: z.string() }));
export type Problem = z.infer<typeof Problem>;

/** The body of every response whose status is 400 or above. */
export const Failure = named("Failure", z.object({ error: Problem }));
export type Failure = z.infer<typeof Failure>;

/** What has been spent. `cachedTokens` are among `inputTokens`, and `cost`, in US dollars, needs a price. */
export const Usage = named("Usage", CoreUsage.clone());
export type Usage = z.infer<typeof Usage>;

/** A network in a list. `usage` is that of its latest task, and `position` that of its last fact. */
export const NetworkSummary = named(
  "NetworkSummary",
  z.object({
    id: z.string(),
    title: z.string(),
    status: z.enum(["idle", "running", "waiting", "interrupted", "paused", "completed", "failed", "cancelled"]),
    usage: Usage,
    position: z.number(),
    updated: z.number(),
  }),
);
export type NetworkSummary = z.infer<typeof NetworkSummary>;

/** Networks, newest first. `next` is the `after` of the next page. */
export const NetworkPage = named(
  "NetworkPage",
  z.object({ networks: z.array(NetworkSummary), next: z.string().optional() }),
);
export type NetworkPage = z.infer<typeof NetworkPage>;

/** A call that waits for a person's `approval` or `answer`. `preview` is its diff or its command. */
export const Approval = named(
  "Approval",
  z.object({
    id: z.string(),
    kind: z.enum(["approval", "answer"]),
    network: z.string(),
    title: z.string().describe("The network's."),
    agent: z.string(),
    managers: z.array(z.string()).describe("Those above the agent, nearest first."),
    tool: z.string(),
    input: z.unknown(),
    preview: z.string().optional(),
    expiresAt: z.number().optional(),
  }),
);
export type Approval = z.infer<typeof Approval>;

/** What waits for a person, in all networks. `next` is the `after` of the next page. */
export const Inbox = named("Inbox", z.object({ approvals: z.array(Approval), next: z.string().optional() }));
export type Inbox = z.infer<typeof Inbox>;

/** A network, and where its latest task stands. */
export const NetworkDetail = named(
  "NetworkDetail",
  NetworkSummary.extend({
    root: z.string().optional(),
    served: z.boolean().describe("Whether this server does its work. If not, it only shows it and posts commands."),
    preset: z.string().optional(),
    origin: z.object({ id: z.string(), position: z.number() }).optional().describe("What it was forked from."),
    text: z.string().describe("The final reply of its latest task."),
    output: z.unknown().optional(),
    verified: z.boolean().optional(),
    error: Problem.optional(),
    approvals: z.array(Approval),
  }),
);
export type NetworkDetail = z.infer<typeof NetworkDetail>;

/** Who was asked what and what came of it, as Markdown, with what the agents could not put right. */
export const Report = named(
  "Report",
  z.object({
    markdown: z.string(),
    incidents: z.array(z.object({ agent: z.string(), text: z.string(), current: z.boolean() })),
  }),
);
export type Report = z.infer<typeof Report>;
