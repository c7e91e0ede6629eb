import type { TaskOptions } from "../options.ts";
import { requireId, withStore } from "../store/stored.ts";
import { drive, printHeading } from "../task/drive.ts";
import { openConversation, savedUnder } from "../task/open.ts";
import { catchSignals } from "../task/signals.ts";

/** `datanet resume ID` */
export default function resume(id: string, options: TaskOptions): Promise<number> {
  return withStore(options, async (opened) => {
    await requireId(opened, id);
    const saved = await savedUnder(opened, id);
    const conversation = await openConversation(opened, id, options, saved);
    const stop = catchSignals();
    printHeading(conversation);
    return drive(conversation, { stop, json: options.json });
  });
}
