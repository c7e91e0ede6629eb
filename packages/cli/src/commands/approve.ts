import type { StoreOptions } from "../options.ts";
import { decide } from "../store/decide.ts";

/** `datanet approve ID [APPROVAL...]` */
export default function approve(id: string, approvals: string[], options: StoreOptions): Promise<number> {
  return decide("approve", id, approvals, options);
}
