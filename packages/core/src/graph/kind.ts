import type * as z from "zod";
import type { Tool } from "../tools/tool.ts";

/** A kind of node that a capability adds, such as a table. */
export interface NodeKind {
  /** `value`, `text` and `agent` are core's. */
  kind: string;
  /** The shape of such a node's value. */
  value?: z.ZodType;
  /**
   * What each such node exposes. A tool finds the node's id in its context. One whose effect is `read` needs read
   * access, and any other write access.
   */
  tools?: readonly Tool[];
}
