import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadTable } from "../../capabilities/csv/load.ts";
import { readNumber } from "../../capabilities/csv/number.ts";
import { Settings } from "../../capabilities/csv/settings.ts";
import { Engine } from "../../tables/engine.ts";
import { stampOf } from "../../tables/locate.ts";

const dir = mkdtempSync(join(tmpdir(), "csv-"));
const engine = new Engine();
afterAll(() => {
  engine.stop();
  rmSync(dir, { recursive: true });
});

async function read(content, settings = {}) {
  const [path, absolute] = ["a.csv", join(dir, "a.csv")];
  writeFileSync(absolute, content);
  await engine.ask({ op: "open", location: ":memory:", readOnly: false });
  const file = { path, absolute, bytes: content.length, stamp: stampOf(absolute) };
  const { columns, notes } = await loadTable(engine, "data", file, Settings.parse({ path, ...settings }));
  return {
    table: [columns.map(({ name }) => name), ...(await engine.rows("SELECT * FROM data"))],
    notes: [...notes, ...columns.flatMap(({ cautions }) => cautions)].join("\n"),
  };
}

const plain = "town,zip,amount\nKöln,01067,1234.5\nŒuf,75001,-2\n";
const german = "town;zip;amount\r\nKöln;01067;1.234,50\r\nŒuf;75001;-2\r\n";

test.each(
  Object.entries({
    "nothing special": plain,
    "semicolons and decimal commas": german,
    tabs: plain.replaceAll(",", "\t"),
    "sep=": `sep=|\n${plain.replaceAll(",", "|")}`,
    "a byte-order mark": `\ufeff${plain}`,
    "UTF-16": Buffer.from(`\ufeff${german}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${german}`, "utf16le").swap16(),
    "Windows-1252": Buffer.from(german.replace("Œ", "\x8c"), "latin1"),
    "bare carriage returns": plain.replaceAll("\n", "\r"),
    "thousands and accounting signs": plain.replace("1234.5", '"$1,234.50"').replace("-2", "($2.00)"),
    "a trailing minus and wide digits": plain.replace("-2", "2-").replace("1234.5", "１２３４．５"),
    "a title": `Sales, by town\r\n\r\n${german}`,
    "a padded title": `Sales;;\n;;\nYear;2024;\n;;\n${german}`.replace("Year;2024", "Region;North"),
    "empty rows and columns": `\n${plain.replaceAll("\n", ",\n,,,\n\n")}`,
    "a formula that keeps zeros": plain.replace("01067", '="01067"'),
    "a total and a footnote": `${german}Summe;;1.232,50\r\nQuelle: Amt;;\r\n`,
    "a repeated header": plain.replace("Œuf", "town,zip,amount\nŒuf"),
  }),
)("a file with %s reads the same", async (_, content) => {
  expect((await read(content)).table).toEqual([
    ["town", "zip", "amount"],
    ["Köln", "01067", 1234.5],
    ["Œuf", "75001", -2],
  ]);
});

test.each([
  ["a;b\nx;1.234\n", /"1.234" in row 2 of column "b".*"decimal"/, { decimal: "," }, [["x", 1234]]],
  ['a,b\nx,"1,234"\n', /"decimal"/, { decimal: "," }, [["x", 1.234]]],
  ["v;b\n1.2;1.234\n", /"decimal"/, { decimal: "," }, [[1.2, 1234]]],
  [
    "x,1\ny,2\n",
    /"1" in row 1.*"header"/,
    { header: "none" },
    [
      ["x", 1],
      ["y", 2],
    ],
  ],
  ["From,Ann,\na,b,c\nx,y,1\n", /row 1 or row 2.*"header"/, { header: 2 }, [["x", "y", 1]]],
  ["a;b, c\nx;1,5\n", /"delimiter"/, { delimiter: ";" }, [["x", 1.5]]],
  [
    "a,b\nTotal,5\nShell,6\n",
    /total in row 2.*"totals"/,
    { totals: "keep" },
    [
      ["Total", 5],
      ["Shell", 6],
    ],
  ],
  [
    "a,b\nx,1\nEast Total,1\ny,2\nGrand Total,3\n",
    /row 3.*"totals"/,
    { totals: "drop" },
    [
      ["x", 1],
      ["y", 2],
    ],
  ],
  [
    "a,b\nx,1\ny,2\n,3\n",
    /row 4.*"totals"/,
    { totals: "drop" },
    [
      ["x", 1],
      ["y", 2],
    ],
  ],
  [
    "a,b\nx,1\ny,2\nz,4\nAll,7\n",
    /row 5.*"totals"/,
    { totals: "drop" },
    [
      ["x", 1],
      ["y", 2],
      ["z", 4],
    ],
  ],
  ["a,b\nx,1.4\nTotal 2024,1\n", /row 3.*"totals"/, { totals: "drop" }, [["x", 1.4]]],
  [Buffer.from("a,b\nx,1\n", "utf16le"), /"encoding"/, { encoding: "utf-16le" }, [["x", 1]]],
])("%j is refused with the setting that resolves it", async (content, message, settings, rows) => {
  await expect(read(content)).rejects.toThrow(message);
  expect((await read(content, settings)).table.slice(1)).toEqual(rows);
});

test.each([
  ["a,b\nx,1\ny,1,5\n", /more cells in row 3/],
  ['a,b\n"x,1\ny,2\n', /Quote Not Closed/],
  ['a,b\n5" pipe,1\n"x,1\n"y",2\n', /Closing Quote" by line 4/],
  ["PK\x03\x04", /Save the sheet as CSV/],
])("%j is refused with the cause", (content, message) => expect(read(content)).rejects.toThrow(message));

test.each([
  [["12345678901234567890", "1"], ["12345678901234567890", "1"], /long ids/],
  [["1", "about 2"], ["1", "about 2"], /"about 2" in row 3.*can be wrong/],
  [["1,5", "2.5"], ["1,5", "2.5"], /mixes decimal marks/],
  [["$1", "€2"], ["$1", "€2"], /mixes units/],
  [["1", "#N/A"], [1, null], /NULL for 1 cells/],
  [["12,5 %", "3 %"], [12.5, 3], /is in %/],
  [["01/02/2024"], ["01/02/2024"], /do not sort by time/],
])("the column %j comes with a caution", async (cells, values, caution) => {
  const { table, notes } = await read(`a;b\n${cells.map((cell) => `x;${cell}\n`).join("")}`);
  expect(table.slice(1).map(([, value]) => value)).toEqual(values);
  expect(notes).toMatch(caution);
});

test("the last row of a long file still decides a column's type and mark", async () => {
  const { table } = await read(`a;b\n${"7;1.000\n".repeat(30_000)}007;0,5\n`);
  expect([table.length, table[1], table.at(-1)]).toEqual([30_002, ["7", 1000], ["007", 0.5]]);
});

test("a row is not a total for starting like one", async () => {
  expect((await read("a,b\nSpring,5\nSummer,5\n")).table).toHaveLength(3);
});

test("every column gets a name of its own, and a name stays text", async () => {
  const { table } = await read('a,A,,a_2,"x"") --"\n1,2,3,4,5\n');
  expect(table[0]).toEqual(["a", "A_3", "column_3", "a_2", 'x") --']);
});

test.each(["en-US", "de-DE", "fr-FR", "de-CH", "sv-SE", "en-IN", "pt-BR"])(
  "numbers as %s writes them read back",
  (locale) => {
    const mark = (0.5).toLocaleString(locale)[1];
    for (const value of [0, 0.125, -7, 1000, 1234.5, -98765.432, 1234567, 123456789.01])
      expect(readNumber(value.toLocaleString(locale))[mark]).toBe(value);
  },
);
