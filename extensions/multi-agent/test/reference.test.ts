import { join } from "node:path";
import { Composition } from "@datanet/core";
import { expect, test } from "vitest";
import * as z from "zod";
import pack from "../src/index.ts";

const code = (text) => `\`${text}\``;
const codes = (texts = []) => texts.map(code).join(", ");
const table = (head, rows) =>
  rows.length === 0
    ? []
    : [
        [head, head.map(() => "---"), ...rows]
          .map((row) => `| ${row.map((cell = "") => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`)
          .join("\n"),
      ];
const jsonSchema = (schema) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
const shown = (value) => (value === undefined ? "" : code(JSON.stringify(value)));

function toolRow({ name, description, input }) {
  const { properties = {}, required = [] } = jsonSchema(input);
  const fields = Object.keys(properties).map((field) => (required.includes(field) ? field : `${field}?`));
  return [code(fields.length > 0 ? `${name} { ${fields.join(", ")} }` : name), description];
}

function capabilitySection({ id, description }, { capability: { config, nodeKinds = [] }, parts: { tools, skills } }) {
  const settings = Object.entries(config ? jsonSchema(config).properties : {});
  return [
    `### ${code(id)}`,
    description,
    ...table(["Tool", "Does"], tools.map(toolRow)),
    ...nodeKinds.flatMap(({ kind, tools = [] }) => table([`Tool of a ${code(kind)} node`, "Does"], tools.map(toolRow))),
    ...table(
      ["Setting", "Default", "Is"],
      settings.map(([name, field]) => [code(name), shown(field.default), field.description]),
    ),
    ...skills.map((skill) => `The skill ${code(skill.id)} grants ${codes(skill.toolboxes)}.`),
  ];
}

function presetSection({ id, description, parameters = {} }) {
  const range = ({ type, min, max }) =>
    `${type}${min === undefined ? "" : `, from ${min}`}${max === undefined ? "" : `, up to ${max}`}`;
  const rows = Object.entries(parameters).map(([name, its]) => [
    code(name),
    range(its),
    shown(its.default),
    its.description,
  ]);
  return [`### ${code(id)}`, description, ...table(["Parameter", "Type", "Default", "Is"], rows)];
}

test("the reference is up to date with the pack", async () => {
  const composition = await Composition.mount([], { packs: [pack] });
  const roles = pack.nodes.filter(({ role }) => role);
  const page = [
    "# The team pack: reference",
    "Generated from the pack by `npm test -- reference -u`. [Teams](teams.md) says how the parts work together. Settings go in a\n[profile](packs.md), under `config` and the capability's id.",
    "## Network presets",
    ...pack.networkPresets.flatMap(presetSection),
    "## Roles",
    ...table(
      ["Role", "Does", "Holds", "Skills"],
      roles.map(({ id, description, role }) => [
        code(id),
        description,
        codes([...(role.toolboxes ?? []), ...(role.tools ?? [])]),
        codes(role.skills),
      ]),
    ),
    "## Toolboxes",
    ...table(
      ["Toolbox", "Tools"],
      pack.toolboxes.map(({ id, tools }) => [code(id), codes(tools)]),
    ),
    "## Capabilities",
    ...pack.capabilities.flatMap((entry) =>
      capabilitySection(
        entry,
        composition.enabled.find(({ id }) => id === entry.id),
      ),
    ),
  ];
  await composition.dispose();
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(
    join(import.meta.dirname, "../../../docs/team-reference.md"),
  );
});
