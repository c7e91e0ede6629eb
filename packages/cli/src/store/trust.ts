import { createHmac } from "node:crypto";
import { existsSync } from "node:fs";
import { DataNetError, type Json, redact, type Store } from "@datanet/core";
import { commandLine } from "../output/hints.ts";
import type { Location } from "./location.ts";
import { userSecret } from "./secret.ts";

/** It covers the store's path and the id too, so that it is worth nothing in a copy or in another conversation. */
function signatureOf(location: Location, id: string, settings: unknown): string | undefined {
  const secret = userSecret();
  if (!secret) return undefined;
  return createHmac("sha256", secret)
    .update(JSON.stringify([location.path, id, settings]))
    .digest("hex");
}

/** Settings as they are stored: without keys, and with this user's signature if there can be one. */
export function signed(
  location: Location,
  id: string,
  settings: object,
): { signature?: string } & Record<string, Json> {
  // The store redacts what it is given, and the signature must fit what it keeps.
  const kept = JSON.parse(JSON.stringify(settings, (_, value) => (typeof value === "string" ? redact(value) : value)));
  const signature = signatureOf(location, id, kept);
  return signature ? { ...kept, signature } : kept;
}

/** Stands for an import's settings. It is signed as they are, so that a found store cannot pass for an import. */
export const IMPORTED = { imported: true };

/** Whether stored settings are those of an import that has not been run. */
export const isImported = (stored: Json | undefined): boolean => Object(stored).imported === true;

/** Whether this user saved these very settings, under this id in this store. */
export function isSigned(location: Location, id: string, stored: Json | undefined): boolean {
  const { signature, ...settings } = Object(stored);
  return Boolean(signature) && signature === signatureOf(location, id, settings);
}

/** Throws unless the user named the store, or saved these very settings in it. */
export function requireTrust(location: Location, id: string, stored: Json | undefined): void {
  if (location.named || isSigned(location, id, stored)) return;
  throw new DataNetError(
    "untrusted-store",
    `"${id}" in ${location.path} does not carry your signature, so it may have come with this folder. ` +
      "Going on could send your key to its endpoint and run its commands.\n" +
      `Read it first:\n  ${commandLine(location, "show", id)}\n` +
      `If you trust it, name the store:\n  ${commandLine({ ...location, named: true }, "resume", id)}`,
  );
}

/** Throws if a store that was merely found holds commands for an id that has no conversation yet. */
export async function requireEmptyInbox(store: Store, location: Location, id: string): Promise<void> {
  if (location.named || !existsSync(location.path)) return;
  // Only an owner can see an inbox.
  const ownership = await store.own(id, () => {});
  if (!ownership) return;
  const planted = ownership.position === 0 && (await ownership.inbox()).length > 0;
  const summary = (await store.info(id)) ?? { status: "idle", detail: null };
  await ownership.commit(() => ({ facts: [], applied: [], summary, release: true }));
  if (!planted) return;
  const problem = `${location.path} already holds commands for "${id}", which may have come with this folder.`;
  throw new DataNetError("untrusted-store", `${problem} Choose another id, or another store with --store.`);
}
