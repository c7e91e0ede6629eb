import type { Fact } from "../fact.ts";
import type { Batch, Ownership } from "../store/store.ts";
import type { JournalOptions } from "./options.ts";

/** What a commit holds besides its facts, and whom to tell how it went. */
export interface Closing extends Pick<Batch, "summary" | "release"> {
  stored(): void;
  failed(error: unknown): void;
}

/** What a {@link Writer} asks and tells. */
export interface WriterOptions {
  /** Called as a commit begins, when nothing more can join it. */
  close(): Closing;
  onStored(fact: Fact): void;
  onFailure(error: Error): void;
}

/** Gathers what one network appends, for as long as this process owns it, and has the store commit that. */
export class Writer {
  ownership: Ownership | undefined;
  /** The facts and the applied commands that no commit has taken yet. */
  facts: Fact[] = [];
  applied: string[] = [];
  /** The latest commit, which may have taken its batch already. */
  last: Promise<void> = Promise.resolve();
  readonly #options: WriterOptions;
  #requested = false;

  constructor(options: WriterOptions) {
    this.#options = options;
  }

  /** Joins the store's next commit, unless it has. */
  request(): void {
    if (this.#requested || !this.ownership) return;
    let facts: readonly Fact[] = [];
    let closing: Closing | undefined;
    this.#requested = true;
    this.last = this.ownership.commit(() => {
      this.#requested = false;
      closing = this.#options.close();
      const { summary, release } = closing;
      const { applied } = this;
      facts = this.facts;
      this.facts = [];
      this.applied = [];
      if (release) this.ownership = undefined;
      return { facts, applied, release, summary };
    });
    this.last.then(
      () => {
        for (const fact of facts) this.#options.onStored(fact);
        closing?.stored();
      },
      (error) => {
        this.ownership = undefined;
        this.#options.onFailure(error);
        closing?.failed(error);
      },
    );
  }
}

/** Ends an ownership that came too late. This process may be behind, so the stored summary must stay as it is. */
export async function giveBack(
  ownership: Ownership,
  { store, network, summarize }: Pick<JournalOptions<unknown>, "store" | "network" | "summarize">,
): Promise<void> {
  const summary = (await store.info(network).catch(() => undefined)) ?? summarize();
  await ownership.commit(() => ({ facts: [], applied: [], release: true, summary }));
}
