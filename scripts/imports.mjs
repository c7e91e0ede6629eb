import { readFileSync } from "node:fs";
import { parseSync, Visitor } from "oxc-parser";

const IMPORTS = [
  "ImportDeclaration",
  "ExportNamedDeclaration",
  "ExportAllDeclaration",
  "ImportExpression",
  "TSImportType",
];

/** The modules that a file names: in static imports, dynamic ones and those of types. */
export function importsOf(file) {
  const specifiers = [];
  const note = ({ source }) => source?.value && specifiers.push(source.value);
  const { program } = parseSync(file, readFileSync(file, "utf8"));
  new Visitor(Object.fromEntries(IMPORTS.map((type) => [type, note]))).visit(program);
  return specifiers;
}
