import type { NetworkSummary } from "@datanet/server";
import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { cache } from "./reads.ts";
import { hasCode, request } from "./request.ts";

/** Posts to a route. A command whose answer was lost keeps its key, so that sending it again cannot act twice. */
export function useCommand<Body extends object>(route: string, onDone?: (network: NetworkSummary) => void) {
  const unanswered = useRef(new Map<string, string>()).current;
  return useMutation({
    async mutationFn(fields: Body) {
      const body = JSON.stringify(fields);
      const key = unanswered.get(route + body) ?? crypto.randomUUID();
      unanswered.delete(route + body);
      const headers = { "content-type": "application/json", "idempotency-key": key };
      return request<NetworkSummary>(route, { method: "POST", headers, body }).catch((error) => {
        if (hasCode(error, "unreachable")) unanswered.set(route + body, key);
        throw error;
      });
    },
    onSuccess(network) {
      void cache.invalidateQueries();
      onDone?.(network);
    },
  });
}
