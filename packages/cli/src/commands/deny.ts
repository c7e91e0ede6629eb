import type { StoreOptions } from "../options.ts";
import { decide } from "../store/decide.ts";

/** `datanet deny ID [APPROVAL]` */
export default function deny(id: string, approval: string | undefined, options: StoreOptions & { reason?: string }) {
  return decide("deny", id, approval, options);
}
