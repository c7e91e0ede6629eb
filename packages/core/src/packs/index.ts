export { AgentConfigShape } from "../agent/config.ts";
export type { PresetSource, PresetStatus, Seat } from "../agent/seating.ts";
export { presetSelected } from "../agent/selection.ts";
export type { Audit } from "../capability/bring-up.ts";
export type { HostComponent, HostView, SetUpContext } from "../capability/capability.ts";
export type { ComponentStatus, CompositionOptions } from "../capability/switchboard.ts";
export { withinTime } from "../capability/within-time.ts";
export { describeIssues, unknownField } from "../input/parse.ts";
export type { Skill } from "../skills/skill.ts";
export { checkToolNames, nativeToolsOf } from "../tools/toolset.ts";
export { hasComponents, loadNetworkPreset, readPackFolder } from "./folder.ts";
export { readJsonFile } from "./json-file.ts";
export { importDefault, isPath, type LoadOptions, loadPack, locatePack, type PackLocation } from "./load.ts";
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
