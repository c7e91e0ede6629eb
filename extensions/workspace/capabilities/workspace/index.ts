import { defineCapability } from "@datanet/core";
import * as z from "zod";
import { createWorkspace } from "../../src/paths/workspace.ts";

/** Provides the service `workspace`: the folder, and the test of where a path leads. */
export default defineCapability({
  id: "workspace",
  config: z.strictObject({ dir: z.string().min(1).default("."), protect: z.array(z.string()).default([]) }),
  provides: ["workspace"],
  setup: ({ config }) => ({ services: { workspace: createWorkspace(config.dir, config.protect) } }),
});
