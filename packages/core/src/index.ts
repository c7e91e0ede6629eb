export { DataNetError, Json, messageOf } from "@datanet/effect";
export { type CommandResult, runCommand } from "./command/run-command.ts";
export { AssistantMessage, type Message, ToolCall, ToolMessage, UserMessage } from "./model/message.ts";
export {
  type Delta,
  type Model,
  ModelError,
  type ModelErrorCode,
  type ModelReply,
  type ModelRequest,
  Price,
  TokenUsage,
  ToolDefinition,
} from "./model/model.ts";
export { keepSecret, redact } from "./secrets/secrets.ts";
export { defineTool, type Tool, type ToolContext } from "./tools/tool.ts";
