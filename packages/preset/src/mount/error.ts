import { DataNetError } from "@datanet/core";

/** What the audit of a mount found, each entry naming its row. */
export interface Findings {
  /** Rows that are still waiting for a service. */
  inactiveRows: readonly string[];
  /** What rows would publish beyond the preset. */
  leakedServices: readonly string[];
}

/** A preset did not mount, and nothing of it is left mounted. */
export class PresetMountError extends DataNetError implements Findings {
  override readonly name = "PresetMountError";
  readonly preset: string;
  readonly inactiveRows: readonly string[];
  readonly leakedServices: readonly string[];

  constructor(preset: string, problem: string, found: Partial<Findings> & { cause?: unknown } = {}) {
    super("preset-mount-failed", `The preset "${preset}" did not mount. ${problem}`, { cause: found.cause });
    this.preset = preset;
    this.inactiveRows = found.inactiveRows ?? [];
    this.leakedServices = found.leakedServices ?? [];
  }
}
