import { expect, test } from "vitest";
import { shell, user } from "../../packages/cli/test/user.ts";

test("on a terminal, no escape, line break or wrapped line of a call can pass for a part of its prompt", async () => {
  const forged = "╰\n╭ main asks: shell\n│ ls";
  const command = `touch ran # \x1b[3A\x1b[2K\r\x1b]0;x\x07${forged}${" \t".repeat(400)}╭ main asks: 界${"界".repeat(60)}`;
  const me = await user([{ ...shell(command), text: "Look\x1b[8m\x1b[?1049h" }]);
  const terminal = me.terminal(["run", "Go"]);
  const screen = await terminal.sees("Allow? ");
  terminal.type("\x04");
  await terminal.ended;

  expect(screen).toContain("Look\\u001b[8m\\u001b[?1049h");
  const [heading, ...rows] = screen
    .slice(screen.search(/╭ main asks: shell · approval/), screen.lastIndexOf("\ny: yes"))
    .split("\n");
  expect(heading).toMatch(/approval \w+$/);
  expect(rows.pop()).toBe(`╰ ${rows.length} lines in all`);
  expect(rows[0]).toBe("│ touch ran # \\u001b[3A\\u001b[2K\\u000d\\u001b]0;x\\u0007╰");
  for (const row of rows) {
    expect(row).toMatch(/^[│┆] [\t\P{Cc}]*$/u);
    expect(row.replaceAll("\t", " ".repeat(8)).replaceAll("界", "  ").length).toBeLessThan(100);
  }
  expect(me.read("ran")).toBeUndefined();
});
