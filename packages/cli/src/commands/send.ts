import { DataNetError } from "@datanet/core";
import type { StoreOptions } from "../options.ts";
import { acknowledge } from "../store/acknowledge.ts";
import { withStored } from "../store/stored.ts";

/** `datanet send ID TEXT` */
export default async function send(id: string, text: string, options: StoreOptions): Promise<number> {
  if (!text.trim()) throw new DataNetError("invalid-input", "The message is empty.");
  return withStored(id, options, async (stored) => {
    await stored.network.send(text);
    return acknowledge(stored, "Sent. The agent reads it before its next step.", options);
  });
}
