import { defineCapability } from "@datanet/core";
import * as z from "zod";
import { createFolders } from "../../src/paths/folders.ts";

/** Provides the service `workspace`: each agent's folder, and the test of where a path leads. */
export default defineCapability({
  id: "workspace",
  config: z.strictObject({ dir: z.string().min(1).default("."), protect: z.array(z.string()).default([]) }),
  provides: ["workspace"],
  setup: ({ config }) => ({ services: { workspace: createFolders(config.dir, config.protect) } }),
});
