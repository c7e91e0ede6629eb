import type { Component, FactType } from "@datanet/effect";
import * as z from "zod";
import type { Check } from "../checks/verify.ts";
import { type EventName, type Guide, type Handler, REACTIONS } from "../events/events.ts";
import type { NodeKind } from "../graph/kind.ts";
import { parse } from "../input/parse.ts";
import { Callback, Schema } from "../input/schemas.ts";
import type { ToolDefinition } from "../model/model.ts";
import type { Found } from "../network/query.ts";
import type { NetworkState } from "../network/state.ts";
import type { Resources } from "../packs/pack.ts";
import { type Skill, SkillShape } from "../skills/skill.ts";
import type { Tool, ToolContext } from "../tools/tool.ts";

/** Live objects that capabilities provide to each other, by name. */
export type Services = Readonly<Record<string, unknown>>;

/** What a capability's code can see in one network. It must change none of it. */
export interface Scope<State = unknown, Config = unknown> {
  /** The state of the capability's own component. */
  readonly state: State;
  readonly config: Config;
  readonly services: Services;
  readonly network: NetworkState;
  /** Fires when this opening of the network closes. */
  readonly closed: AbortSignal;
  /** Frees the memory of an idle agent's session. Its next run reads it back from the log. */
  unload(agent: string): void;
  /** Its own stored facts of one type, oldest first, in every network with the same scope as this one. */
  query<Data>(type: FactType<Data>): Promise<Found<Data>[]>;
}

/** What a host component adds to each request. */
interface HostView {
  system: string[];
  tools: ToolDefinition[];
  tail: string[];
}

/** A kernel component for a session's loop. It runs only where the host has admitted it to its registry. */
export type HostComponent = Component<HostView, unknown>;

/** What a set-up is given. */
export interface SetUpContext<Config = unknown> {
  config: Config;
  services: Services;
  /** What its `component.json` names. */
  resources: Resources;
  /** Tells the user of a problem that does not stop it. */
  warn(message: string): void;
  /** Replaces the tools that the set-up returned, from each agent's next call. Keep the object of one that stays. */
  setTools(tools: readonly Tool[]): void;
}

/** What a capability adds while it is on. */
export interface CapabilityParts<State = unknown, Config = unknown> {
  /** Together they are also a toolbox, named as the capability is. */
  tools?: readonly Tool<unknown, NoInfer<State>>[];
  /** Each sees every call of every agent before it runs. One that fails or hangs denies. */
  guards?: readonly Handler<"tool/native-before", State, Config>[];
  on?: { [Name in EventName]?: Handler<Name, State, Config> };
  /** Stands around the `run` of each call that has passed the gate. What it returns or throws is the call's outcome. */
  around?(
    call: { tool: string; input: unknown },
    context: ToolContext<State> & Scope<State, Config>,
    run: (changes?: Partial<Pick<ToolContext, "signal" | "progress">>) => Promise<unknown>,
  ): unknown;
  /** Completion checks for an agent's present run, after those of its config. */
  checks?(agent: string, scope: Scope<State, Config>): readonly Check[] | undefined;
  /** An agent may load those that its config's `skills` allows. */
  skills?: readonly Skill[];
  /** By id: letters, digits, `_` and `-`. */
  hostComponents?: Readonly<Record<string, HostComponent>>;
  /** The three tiers, so that the provider's prompt cache keeps hitting. Each may give nothing for an agent. */
  context?: {
    /** Fixed duties, for the system prompt. */
    system?(agent: string, scope: Scope<State, Config>): string | undefined;
    guides?(agent: string, scope: Scope<State, Config>): readonly Guide[] | undefined;
    /** Short, changing state, for the end of the request. */
    tail?(agent: string, scope: Scope<State, Config>): string | undefined;
  };
}

/** What a set-up may return: parts that depend on the config, the services promised in `provides`, and its undoing. */
export interface SetUp<State = unknown, Config = unknown> extends CapabilityParts<State, Config> {
  services?: Services;
  dispose?(): unknown;
}

/** The one unit of extension code. Declare one with {@link defineCapability}. */
export interface Capability<State = unknown, Config = unknown> extends CapabilityParts<State, Config> {
  id: string;
  config?: z.ZodType<Config>;
  /** The values for `config`. */
  settings?: unknown;
  /** Names of services. */
  needs?: readonly string[];
  provides?: readonly string[];
  /** Durable state: a component on each network's log, in the namespace `id/`. Its actions get the {@link Scope}. */
  state?: Component<object, never, State>;
  /** They stay known while the capability is off, so that their nodes stay valid. */
  nodeKinds?: readonly NodeKind[];
  /** The name of a module to load inside a native host: `component-extension` in a manifest. */
  componentExtension?: string;
  /** Runs once for all the networks that share it, and again each time that it is turned back on. */
  setup?(context: SetUpContext<Config>): SetUpResult<State, Config> | Promise<SetUpResult<State, Config>>;
  /** How long its set-up and each handler may take. Ten seconds by default. */
  timeoutMs?: number;
  /** If its set-up fails, that is reported and the rest go on without it. One with a guard cannot be. */
  optional?: boolean;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a set-up with no return statement must fit.
type SetUpResult<State, Config> = SetUp<State, Config> | undefined | void;

/** The id of a capability, or of any other component of a pack. */
export const ComponentId = z.string().regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "must be lower-case letters, digits, - or _");

const callbacks = (names: string[]) =>
  z.strictObject(Object.fromEntries(names.map((name) => [name, Callback.optional()])));
const Parts = z.strictObject({
  tools: z.array(z.unknown()).optional(),
  guards: z.array(Callback).optional(),
  checks: Callback.optional(),
  around: Callback.optional(),
  skills: z.array(SkillShape).optional(),
  hostComponents: z.record(z.string().regex(/^[\w-]+$/), z.object({ start: Callback })).optional(),
  on: callbacks(Object.keys(REACTIONS)).optional(),
  context: callbacks(["system", "guides", "tail"]).optional(),
});

/** The shape of a {@link SetUp}. */
export const SetUpShape = Parts.extend({
  services: z.record(z.string(), z.unknown()).optional(),
  dispose: Callback.optional(),
}).optional();

const CapabilityShape = Parts.extend({
  id: ComponentId,
  config: Schema.optional(),
  settings: z.unknown().optional(),
  needs: z.array(z.string()).optional(),
  provides: z.array(z.string()).optional(),
  state: z.object({ start: Callback }).optional(),
  nodeKinds: z
    .array(z.strictObject({ kind: ComponentId, value: Schema.optional(), tools: z.array(z.unknown()).optional() }))
    .optional(),
  componentExtension: z.string().optional(),
  setup: Callback.optional(),
  timeoutMs: z.number().positive().optional(),
  optional: z.boolean().optional(),
}).refine(({ optional, guards, on }) => !optional || !(guards?.length || on?.["tool/native-before"]), {
  error: "a capability with a guard cannot be optional",
});

/** Declares a capability. To give it its config, copy it: `{ ...capability, settings }`. */
export function defineCapability<State = undefined, Config = undefined>(
  capability: Capability<State, Config>,
): Capability<State, Config> {
  parse(CapabilityShape, capability, "invalid-capability", `The capability "${capability?.id}"`);
  return capability;
}
