import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { type Guide, messageOf, parse, readTextFile, type Skill } from "@datanet/core";
import { parse as parseYaml } from "yaml";
import * as z from "zod";
import type { Workspace } from "../paths/workspace.ts";

const LARGEST_BYTES = 64_000;
const MOST_SKILLS = 100;
const FRONT_MATTER = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;
const Header = z.object({ description: z.string().trim().min(1) });

type Warn = (message: string) => void;

/** These files come with a cloned folder, so one that is refused is reported and stops nothing. */
function attempt<Value>(workspace: Workspace, path: string, warn: Warn, read: (absolute: string) => Value) {
  try {
    return existsSync(join(workspace.root, path)) ? read(workspace.locate(path, "read").absolute) : undefined;
  } catch (error) {
    warn(`${path} is skipped: ${messageOf(error)}`);
    return undefined;
  }
}

function readGuide(absolute: string): string {
  // No rule is asked about this read, so a link must not be able to show the model a file such as .env.
  if (!/\.md$/i.test(absolute)) throw new Error("it is a link to a file that is not Markdown.");
  return readTextFile(absolute, { maxBytes: LARGEST_BYTES }).trim();
}

/** The root's AGENTS.md. Its id follows its text, so that a conversation that goes on gets a changed one. */
export function readAgentsGuide(workspace: Workspace, warn: Warn): Guide | undefined {
  const text = attempt(workspace, "AGENTS.md", warn, readGuide);
  if (!text) return undefined;
  const stamp = createHash("sha256").update(text).digest("hex").slice(0, 12);
  return { id: `AGENTS.md@${stamp}`, text: `The workspace's AGENTS.md:\n\n${text}` };
}

/** Each `FOLDER/NAME/SKILL.md` as the skill `project/NAME`. None grants a tool, whatever its header asks for. */
export function readSkills(workspace: Workspace, folders: readonly string[], warn: Warn): Skill[] {
  const skills = new Map<string, Skill>();
  for (const folder of folders) {
    for (const name of attempt(workspace, folder, warn, (absolute) => readdirSync(absolute).sort()) ?? []) {
      const home = posix.join(folder, name);
      const id = `project/${name
        .toLowerCase()
        .replace(/[^a-z0-9_-]+/g, "-")
        .slice(0, 64)}`;
      if (skills.size === MOST_SKILLS) {
        warn(`Only the first ${MOST_SKILLS} skills are read. ${home} and those after it are skipped.`);
        return [...skills.values()];
      }
      const skill = attempt(workspace, `${home}/SKILL.md`, warn, (absolute) => skillOf(id, home, readGuide(absolute)));
      const first = skills.get(id);
      if (skill && !first) skills.set(id, skill);
      else if (skill && skill.description !== first?.description) warn(`${home} is skipped: "${id}" is taken.`);
    }
  }
  return [...skills.values()];
}

function skillOf(id: string, home: string, text: string): Skill {
  const [whole = "", header] = FRONT_MATTER.exec(text) ?? [];
  if (header === undefined) throw new Error("it must start with a description between two lines of ---.");
  const { description } = parse(Header, parseYaml(header, { logLevel: "error" }), "invalid-skill", "its header");
  return { id, description, guide: `${text.slice(whole.length).trim()}\n\nThis skill's files are in ${home}/.` };
}
