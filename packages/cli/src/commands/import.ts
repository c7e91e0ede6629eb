import { createReadStream } from "node:fs";
import { DataNetError, importNetwork } from "@datanet/core";
import type { StoreOptions } from "../options.ts";
import { reportCopy } from "../store/copied.ts";
import { withStore } from "../store/stored.ts";
import { IMPORTED, signed } from "../store/trust.ts";
import { linesOf, textOf } from "../task/text.ts";

/** `datanet import FILE` */
export default function importCommand(file: string, options: StoreOptions & { id?: string }): Promise<number> {
  return withStore(options, async (opened) => {
    const lines = linesOf(
      file === "-" ? textOf(process.stdin, "Standard input") : textOf(createReadStream(file), file),
    );
    let first = await lines.next();
    while (first.value?.trim() === "") first = await lines.next();
    const head = first.value ?? "";
    async function* whole() {
      yield head;
      yield* lines;
    }
    const as = options.id ?? idIn(head);
    if (as.startsWith("-")) throw new DataNetError("invalid-export", `The id "${as}" starts with a dash. Give --id.`);
    const copy = await importNetwork(opened.store, whole(), { as, settings: signed(opened.location, as, IMPORTED) });
    return reportCopy(opened, copy, options, { needs: ["--model", "MODEL", "--dir", "DIR"] });
  });
}

/** The signature covers the id, so it is needed before the import, which says what is wrong with a damaged head. */
function idIn(head: string): string {
  try {
    return String(JSON.parse(head).id);
  } catch {
    return "";
  }
}
