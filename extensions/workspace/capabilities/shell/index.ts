import { defineCapability } from "@datanet/core";
import * as z from "zod";
import { type Folders, inCallersFolder } from "../../src/paths/folders.ts";
import { shell } from "../../src/shell/shell.ts";

/** The `shell` tool. */
export default defineCapability({
  id: "shell",
  config: z.strictObject({ timeoutMs: z.number().positive().optional() }),
  needs: ["workspace"],
  setup: ({ config, services }) => ({
    tools: inCallersFolder(services.workspace as Folders, ({ root }) => [shell(root, config.timeoutMs)]),
  }),
});
