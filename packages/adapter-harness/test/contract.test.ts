import { executorContract } from "@datanet/core/testing";
import { describe, test } from "vitest";
import { harnessFolder, TRANSPORTS } from "./harness.ts";

describe.each(TRANSPORTS)("the Harness executor, %s,", (transport) => {
  for (const { name, run } of executorContract) {
    test(name, async () => {
      const { executor } = harnessFolder();
      await run((model) => executor({ model, transport }));
    });
  }
});
