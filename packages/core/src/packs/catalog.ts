import { isDeepStrictEqual } from "node:util";
import { choices } from "../input/choices.ts";
import type { ComponentKind } from "./manifest.ts";
import { componentsOf, fileOf, invalidPack, type Pack, type PackComponent, type ToolboxComponent } from "./pack.ts";

/** A component among all that a process has. */
export interface Entry<Component extends PackComponent = PackComponent> {
  /** `kind/id`, which no other has. */
  key: string;
  kind: ComponentKind;
  component: Component;
  /** A capability that the host gave directly has none. */
  pack: Pack | undefined;
  /** How errors name its manifest. */
  file: string;
  requires: Entry[];
}

/** The components of some packs, and of the capabilities given beside them, by name. */
export class Catalog {
  readonly packs: readonly Pack[];
  readonly entries: Entry[];
  /** The entries that do not come from the catalog which this one extends. */
  readonly own = new Set<Entry>();
  readonly #byId: Map<string, Entry[]>;

  constructor(packs: readonly Pack[], capabilities: readonly PackComponent[] = [], base?: Catalog) {
    this.packs = [...(base?.packs ?? []), ...packs];
    this.entries = [...(base?.entries ?? [])];
    this.#byId = new Map(base ? base.#byId : []);
    for (const component of capabilities) this.#add("capabilities", component, undefined);
    for (const pack of packs) for (const { kind, component } of componentsOf(pack)) this.#add(kind, component, pack);
    for (const entry of this.own) {
      entry.requires = (entry.component.requires ?? []).map((name) => this.find(name, `${entry.file}: requires`));
    }
  }

  of<Component extends PackComponent>(kind: ComponentKind): Entry<Component>[] {
    return this.entries.filter((entry) => entry.kind === kind) as Entry<Component>[];
  }

  /** Whether a name starts with `pack:`, for a pack that is not loaded. */
  isElsewhere(name: string): boolean {
    const { pack } = partsOf(name);
    return pack !== undefined && !this.packs.some((each) => each.name === pack);
  }

  /** What `id`, `kind/id` or either after `pack:` names. A bare id that several kinds share is the capability. */
  find(name: string, subject: string, among: (entry: Entry) => boolean = () => true): Entry {
    const { pack, kind, id } = partsOf(name);
    if (this.isElsewhere(name)) throw invalidPack(`${subject}: "${name}" needs the pack "${pack}". Load it too.`);
    const inPack = (entry: Entry) =>
      this.packs.some((each) => each.name === pack && componentsOf(each).some((own) => keyOf(own) === entry.key));
    const fits = (entry: Entry) => among(entry) && (pack === undefined || inPack(entry));
    const matches = (this.#byId.get(id) ?? []).filter((entry) => fits(entry) && entry.kind === (kind ?? entry.kind));
    const found = matches.length === 1 ? matches[0] : matches.find((entry) => entry.kind === "capabilities");
    if (found) return found;
    const keys = matches.map(({ key }) => key).join(" or ");
    if (keys) throw invalidPack(`${subject}: "${name}" could be ${keys}. Write one of those.`);
    const valid = new Set(this.entries.filter(fits).map((entry) => (kind ? entry.key : entry.component.id)));
    throw invalidPack(`${subject}: there is no "${name}". ${choices(kind ? `${kind}/${id}` : id, valid)}`);
  }

  #add(kind: ComponentKind, component: PackComponent, pack: Pack | undefined): void {
    const key = keyOf({ kind, component });
    const file = pack ? fileOf(pack, `${key}/component.json`) : `The capability "${component.id}"`;
    const namesakes = this.#byId.get(component.id) ?? [];
    const rival = namesakes.find((entry) => entry.kind === kind);
    // A pack that works with or without another must be able to declare the same toolbox.
    const toolsOf = (toolbox: PackComponent) => (toolbox as ToolboxComponent).tools.toSorted();
    if (rival && kind === "toolboxes" && isDeepStrictEqual(toolsOf(rival.component), toolsOf(component))) return;
    if (rival) throw invalidPack(`${file}: id: "${component.id}" is repeated. The first: ${rival.file}.`);
    const entry = { key, kind, component, pack, file, requires: [] };
    this.entries.push(entry);
    this.own.add(entry);
    this.#byId.set(component.id, [...namesakes, entry]);
  }
}

const keyOf = ({ kind, component }: Pick<Entry, "kind" | "component">) => `${kind}/${component.id}`;

function partsOf(name: string): { pack: string | undefined; kind: string | undefined; id: string } {
  const [, pack, kind, id = ""] = /^(?:(.*):)?(?:([^:]*)\/)?([^:/]*)$/s.exec(name.slice(0, 400)) ?? [];
  return { pack, kind, id };
}

/** The entries, each after those that it depends on. A circle is refused. */
export function inOrder(entries: readonly Entry[], dependenciesOf = (entry: Entry) => entry.requires): Entry[] {
  const ordered = new Set<Entry>();
  const visit = (entry: Entry, path: Entry[]) => {
    if (ordered.has(entry)) return;
    if (path.includes(entry)) {
      const circle = [...path.slice(path.indexOf(entry)), entry].map(({ key }) => key).join(" → ");
      throw invalidPack(
        `${entry.file}: requires: these components need each other: ${circle}. Remove one requirement.`,
      );
    }
    for (const dependency of dependenciesOf(entry)) visit(dependency, [...path, entry]);
    ordered.add(entry);
  };
  for (const entry of entries) visit(entry, []);
  return [...ordered];
}
