import { DataNetError } from "@datanet/core";
import type { Seat } from "@datanet/core/internal";
import type { Contents } from "../folder/contents.ts";
import type { Mount } from "./mount.ts";

/** A session's hold on a generation. */
export interface PresetSeat extends Seat, Pick<Mount, "capabilities"> {}

const generations = new WeakMap<PresetSeat["leave"], Generation>();

/** One standing mount, which any number of sessions join. Once it is retired, the last to leave disposes it. */
export class Generation {
  readonly id: string;
  readonly contents: Contents;
  /** Those that still wait for the mount count too. */
  sessions = 0;
  isRetired = false;
  readonly #mounting: Promise<Mount>;
  readonly #onDisposed: () => void;
  #disposing: Promise<void> | undefined;

  constructor(id: string, contents: Contents, mounting: Promise<Mount>, onDisposed: () => void) {
    this.id = id;
    this.contents = contents;
    this.#mounting = mounting;
    this.#onDisposed = onDisposed;
  }

  async join(): Promise<PresetSeat> {
    const leave = this.hold();
    try {
      const { agent, composition, capabilities } = await this.#mounting;
      const { stamp, files } = this.contents;
      return { id: this.id, stamp, files, agent, composition, capabilities, leave };
    } catch (error) {
      // A failure is not kept, since its cause may lie outside the preset's files.
      this.isRetired = true;
      await leave();
      throw error;
    }
  }

  /** Counts one more session, until the returned function is called. */
  hold(): PresetSeat["leave"] {
    this.sessions++;
    const leave = async () => {
      if (generations.delete(leave) && --this.sessions === 0 && this.isRetired) await this.dispose();
    };
    generations.set(leave, this);
    return leave;
  }

  /** No new session will join it by name. */
  async retire(): Promise<void> {
    this.isRetired = true;
    if (this.sessions === 0) await this.dispose();
  }

  dispose(): Promise<void> {
    this.#disposing ??= this.#mounting
      .then(
        (mount) => mount.dispose(),
        () => {},
      )
      .then(this.#onDisposed);
    return this.#disposing;
  }
}

/** Joins the generation that a parent has. It reads no file, since by name the child might get a later one. */
export function composeFrom(parent: PresetSeat): PresetSeat {
  const generation = generations.get(parent.leave);
  if (!generation) throw new DataNetError("closed", `The parent has left the preset "${parent.id}".`);
  return { ...parent, leave: generation.hold() };
}
