export {
  type EndpointError,
  type EndpointReply,
  type EndpointScript,
  type ScriptedEndpoint,
  scriptedEndpoint,
  type WireMessage,
  type WireRequest,
} from "./testing/scripted-endpoint.ts";
