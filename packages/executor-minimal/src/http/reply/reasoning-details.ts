import type { Json } from "@datanet/core";
import { fieldsOf, storableJson, textOf } from "../wire.ts";

type Block = { [name: string]: Json };

/** Joins streamed `reasoning_details` into whole blocks, because a signature is valid only for a block's whole text. */
export class ReasoningDetails {
  /** Characters taken in so far. */
  size = 0;
  readonly blocks: Block[] = [];

  /** Takes in one delta's fragments, and returns their readable text. */
  add(fragments: Json[]): string {
    let readable = "";
    for (const fragment of fragments) {
      const size = storableJson(fragment).length;
      const fields = fieldsOf(fragment) as Block;
      const prose = fields.type === "reasoning.summary" ? "summary" : "text";
      const text = textOf(fields[prose]);
      readable += text;
      const last = this.blocks.at(-1);
      if (!last || !continues(last, fields)) {
        this.blocks.push({ ...fields });
        this.size += size;
        continue;
      }
      last[prose] = textOf(last[prose]) + text;
      this.size += text.length;
      for (const [name, value] of Object.entries(fields)) {
        if (!value || last[name]) continue;
        last[name] = value;
        this.size += size;
      }
    }
    return readable;
  }
}

/** Encrypted blocks come whole, and a signature closes its block. */
const continues = (last: Block, next: Block): boolean =>
  next.type !== "reasoning.encrypted" && last.type === next.type && last.index === next.index && !last.signature;
