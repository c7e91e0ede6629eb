import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DataNetError, messageOf } from "@datanet/core";
import * as z from "zod";
import { stateFolder } from "../store/secret.ts";
import { changesBetween, digestOf } from "./fingerprints.ts";
import type { Project } from "./project.ts";

const Trust = z.object({ folder: z.string(), at: z.number(), files: z.record(z.string(), z.string()) });

/** A project's files as they were when the user trusted them. */
export type Trust = z.infer<typeof Trust>;

const recordOf = (folder: string) => join(stateFolder(), "trusted", `${digestOf(folder)}.json`);

/** What the user last trusted in a folder. A record that cannot be read trusts nothing. */
export function lastTrust(folder: string): Trust | undefined {
  try {
    return Trust.parse(JSON.parse(readFileSync(recordOf(folder), "utf8")));
  } catch {
    return undefined;
  }
}

/** The user's trust in a project, unless it has changed since. */
export function trustIn({ folder, files }: Project): Trust | undefined {
  const trust = lastTrust(folder);
  return trust && changesBetween(trust.files, files).length === 0 ? trust : undefined;
}

/** Records that the user trusts a project as it was read. */
export function saveTrust({ folder, files }: Pick<Project, "folder" | "files">, at = Date.now()): void {
  const record = recordOf(folder);
  const draft = `${record}.${randomUUID()}`;
  try {
    mkdirSync(dirname(record), { recursive: true, mode: 0o700 });
    writeFileSync(draft, JSON.stringify({ folder, at, files }), { mode: 0o600, flush: true });
    renameSync(draft, record);
  } catch (cause) {
    const message = `Your trust cannot be recorded (${messageOf(cause)}). Set XDG_STATE_HOME to a folder of your own.`;
    throw new DataNetError("invalid-config", message, { cause });
  }
}

/** Forgets the user's trust in a folder. */
export const revokeTrust = (folder: string): void => rmSync(recordOf(folder), { force: true });
