import { constants, type Stats } from "node:fs";
import { access, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Puts the bytes at a path, whole or not at all and through power loss, with the mode and owner of the file there. */
export async function replaceFile(path: string, bytes: Buffer, previous: Stats | undefined): Promise<void> {
  // A rename asks only the folder's permission, and would replace a read-only file.
  if (previous) await access(path, constants.W_OK);
  const folder = dirname(path);
  const firstCreated = await mkdir(folder, { recursive: true });
  const temporary = join(folder, `.datanet-${crypto.randomUUID()}.tmp`);
  const handle = await open(temporary, "wx", previous ? 0o600 : 0o666);
  try {
    await handle.writeFile(bytes);
    if (previous) {
      // Only root may give a file away, but its group can often be kept. The mode comes last: chown clears set-id bits.
      await handle
        .chown(previous.uid, previous.gid)
        .catch(() => handle.chown(-1, previous.gid))
        .catch(() => {});
      await handle.chmod(previous.mode & 0o7777);
    }
    await handle.sync();
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  } finally {
    await handle.close();
  }
  await syncFolders(folder, firstCreated ? dirname(firstCreated) : folder);
}

/** A name lasts only once the folder that holds it is synced, and so does each new folder's. */
async function syncFolders(folder: string, top: string): Promise<void> {
  const handle = await open(folder);
  // Some network and shared file systems cannot sync a folder, and the file is already in place.
  await handle.sync().catch(() => {});
  await handle.close();
  if (folder !== top) await syncFolders(dirname(folder), top);
}
