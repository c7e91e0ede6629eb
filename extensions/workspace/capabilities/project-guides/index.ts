import { defineCapability } from "@datanet/core";
import * as z from "zod";
import { readAgentsGuide, readSkills } from "../../src/guides/project-guides.ts";
import type { Workspace } from "../../src/paths/workspace.ts";

/** What the folder's own files tell agents. */
export default defineCapability({
  id: "project-guides",
  config: z.strictObject({ skillFolders: z.array(z.string()).default([".agents/skills", ".claude/skills", "skills"]) }),
  needs: ["workspace"],
  setup({ config, services, warn }) {
    const workspace = services.workspace as Workspace;
    const guide = readAgentsGuide(workspace, warn);
    return { context: guide && { guides: () => [guide] }, skills: readSkills(workspace, config.skillFolders, warn) };
  },
});
