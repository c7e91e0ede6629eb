import type { Clock } from "../clock.ts";
import type { DriverOptions } from "../driver/options.ts";
import type { Components } from "../driver/tree.ts";
import type { Fact } from "../fact.ts";
import type { Json } from "../json.ts";
import type { Store, Summary } from "../store/store.ts";

/** What a network is made of, as far as the kernel knows. */
export interface JournalOptions<Services> extends Pick<DriverOptions<Services>, "services" | "servicesFor" | "holds"> {
  store: Store;
  network: string;
  clock?: Clock | undefined;
  /** The components of the network's own log. */
  components: Components<object, Services>;
  /** Decides a command at once, appends its facts and returns its outcome. A refusal is an outcome, not a throw. */
  apply(data: Json): Json;
  /** The types of fact that belong to no namespace, whoever appends them, so that every component sees them. */
  shared?: ReadonlySet<string>;
  summarize(): Omit<Summary, "wakeAt">;
  /** Rewrites a fact's data before anything sees it. */
  clean?(data: unknown, type: string): unknown;
  /** Hears each fact that this process appends, once it is folded and before it is stored. */
  onAppended?(fact: Fact): void;
  /** Hears each new fact once it is stored, whichever process appended it. */
  onStored?(fact: Fact): void;
  /** Hears what the owner relays, while this process follows it. */
  onRelayed?(data: Json): void;
}
