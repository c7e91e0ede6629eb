import type { StoreOptions } from "../options.ts";
import { decide } from "../store/decide.ts";

/** `datanet deny ID [APPROVAL...]` */
export default function deny(id: string, approvals: string[], options: StoreOptions & { reason?: string }) {
  return decide("deny", id, approvals, options);
}
