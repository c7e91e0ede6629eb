import { defineCapability } from "@datanet/core";
import * as z from "zod";
import type { Workspace } from "../../src/paths/workspace.ts";
import { shell } from "../../src/shell/shell.ts";

/** The `shell` tool. */
export default defineCapability({
  id: "shell",
  config: z.strictObject({ timeoutMs: z.number().positive().optional() }),
  needs: ["workspace"],
  setup: ({ config, services }) => ({ tools: [shell((services.workspace as Workspace).root, config.timeoutMs)] }),
});
