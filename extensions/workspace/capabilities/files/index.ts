import { defineCapability } from "@datanet/core";
import { fileTools } from "../../src/files/file-tools.ts";
import { type Folders, inCallersFolder } from "../../src/paths/folders.ts";

/** The file and search tools. */
export default defineCapability({
  id: "files",
  needs: ["workspace"],
  setup: ({ services }) => ({ tools: inCallersFolder(services.workspace as Folders, fileTools) }),
});
