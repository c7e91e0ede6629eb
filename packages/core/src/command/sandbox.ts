import type { Composition } from "../capability/composition.ts";

/** How one command is confined. */
export interface Confinement {
  /** A program and its arguments. It is given the command's shell after them. */
  through: readonly string[];
  /** All of that program's environment. */
  env: Record<string, string>;
  /** Called once the command's processes are gone. */
  release(): void;
}

/**
 * The service `sandbox`, which any capability may provide. It confines a command that starts in `cwd` to `folder`, a
 * copy of the workspace, or by default to the workspace.
 */
export type Sandbox = (cwd: string, folder?: string) => Promise<Confinement>;

/** What every command that runs an agent's words or files must go through, if anything. */
export const sandboxOf = (composition: Composition) => composition.service<Sandbox>("sandbox");
