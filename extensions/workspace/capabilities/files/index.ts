import { defineCapability } from "@datanet/core";
import { fileTools } from "../../src/files/file-tools.ts";
import type { Workspace } from "../../src/paths/workspace.ts";

/** The file and search tools. */
export default defineCapability({
  id: "files",
  needs: ["workspace"],
  setup: ({ services }) => ({ tools: fileTools(services.workspace as Workspace) }),
});
