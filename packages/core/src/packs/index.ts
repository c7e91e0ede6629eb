export type { HostComponent, HostView, SetUpContext } from "../capability/capability.ts";
export type { ComponentStatus, CompositionOptions } from "../capability/switchboard.ts";
export type { Skill } from "../skills/skill.ts";
export { nativeToolsOf } from "../tools/toolset.ts";
export { loadNetworkPreset } from "./folder.ts";
export { readJsonFile } from "./json-file.ts";
export { importDefault, type LoadOptions, loadPack } from "./load.ts";
export { Profile, type ToolBinding } from "./manifest.ts";
export { packModule } from "./module.ts";
export type {
  ExpandedPreset,
  GivenParameters,
  NetworkPreset,
  Parameter,
  ParameterValue,
  Topology,
} from "./network-preset.ts";
export {
  type CapabilityComponent,
  definePack,
  type NodeComponent,
  type Pack,
  type PresetComponent,
  type Resources,
  type ToolboxComponent,
} from "./pack.ts";
export { type ProfileSource, setInProfile } from "./profile.ts";
export { type ReadOptions, readTextFile } from "./text-file.ts";
