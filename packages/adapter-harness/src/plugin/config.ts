import { Limits, Permissions, Profile } from "@datanet/core";
import * as z from "zod";

const Names = z.array(z.string()).optional();

/** The `config` of the plugin's row in a Harness profile. */
export const PluginConfig = z.strictObject({
  /** Packs, as folders or package names. None is loaded unless it is named here. */
  extensionRoot: z.union([z.string(), z.array(z.string())]).default([]),
  profile: z.union([z.string(), Profile]).optional(),
  /** The network preset that each of Harness's agents becomes the root of. */
  network: z.string().optional(),
  params: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])).optional(),
  /** Added to the root agent's role. */
  agent: z
    .strictObject({
      instructions: z.string(),
      tools: Names,
      toolboxes: Names,
      skills: Names,
      roles: Names,
      limits: Limits,
    })
    .partial()
    .default({}),
  permissions: Permissions.optional(),
  store: z.string().min(1).optional(),
});
export type PluginConfig = z.output<typeof PluginConfig>;
