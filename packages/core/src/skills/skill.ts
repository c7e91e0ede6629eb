import * as z from "zod";
import { Filled } from "../input/schemas.ts";
import { fitsPattern } from "../input/wildcard.ts";

/** A guide that `load_skill` brings into an agent's history, with the toolboxes that it is about. */
export interface Skill {
  id: string;
  /** When to load it. Every request of an agent that may do so carries this, so keep it to a line. */
  description: string;
  guide: string;
  /** Granted to the agent that loads it. */
  toolboxes?: readonly string[] | undefined;
}

/** The shape of a {@link Skill}. */
export const SkillShape = z.strictObject({
  id: z.string().regex(/^[a-z0-9][a-z0-9_/-]{0,99}$/, "must be lower-case letters, digits, -, _ or /"),
  description: z.string().min(1),
  guide: Filled,
  toolboxes: z.array(z.string()).optional(),
});

/** The skills that a config's list allows. An item that ends in `*` allows every id that starts so. */
export function allowedSkills(skills: ReadonlyMap<string, Skill>, allowed: readonly string[] = []): Skill[] {
  const allows = (id: string) => allowed.some((item) => fitsPattern(item, id));
  return allowed.length === 0 ? [] : [...skills.values()].filter(({ id }) => allows(id));
}
