// A runtime calls `await tracingWitness(options.tracing)` each time that it opens a network, and gives the network what
// comes back as its `witness`. Until the application has registered a tracer provider that is nothing, and nothing
// beyond this file is loaded.
import { parse } from "@datanet/core";
import type { CreateWitness } from "@datanet/core/internal";
import * as z from "zod";
import { variable } from "../environment.ts";

/** Where every copy of the OpenTelemetry API keeps what has been registered. */
const REGISTERED = Symbol.for("opentelemetry.js.api.1");

const Options = z.union(
  [z.literal(false), z.strictObject({ content: z.boolean().optional() })],
  "expected false, or { content: true }",
);

/** `false` makes no spans. `content` puts messages, arguments, results and error messages in them. */
export type TracingOptions = z.infer<typeof Options>;

let warned = false;

/** What turns a network's work into OpenTelemetry spans, if the application collects them. */
export async function tracingWitness(given: TracingOptions | undefined): Promise<CreateWitness | undefined> {
  const options = given === undefined ? {} : parse(Options, given, "invalid-config", "tracing");
  if (!options || !(globalThis as Record<symbol, { trace?: unknown } | undefined>)[REGISTERED]?.trace) return undefined;
  const api = await import("@opentelemetry/api").catch(() => {
    if (!warned) process.emitWarning("DataNet makes no spans until @opentelemetry/api is installed beside it.");
    warned = true;
  });
  if (!api) return undefined;
  const asked = /^(true|span_only|span_and_event)$/i.test(
    variable("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT") ?? "",
  );
  const { witnessOf } = await import("./network-trace.ts");
  return witnessOf(api, options.content ?? asked);
}
