import { expect, onTestFinished, test, vi } from "vitest";
import { catchSignals } from "../src/task/signals.ts";

test("a second Ctrl-C exits at once, unless it is an echo of the first", () => {
  onTestFinished(() => vi.restoreAllMocks());
  const handlers = {};
  vi.spyOn(process, "on").mockImplementation((name, handler) => (handlers[name] = handler));
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  const now = vi.spyOn(performance, "now");
  const stop = catchSignals();
  const exitsAfterOneAt = (ms) => {
    now.mockReturnValue(ms);
    handlers.SIGINT();
    return exit.mock.calls.flat();
  };
  expect([9000, 9400, 9600].map(exitsAfterOneAt)).toEqual([[], [], [130]]);
  expect(stop.reason).toBe("SIGINT");
});
