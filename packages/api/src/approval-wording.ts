// An approval request in words, for the IDE and the chat channels.
import type { IApprovalAnswer, IApprovalRequest } from "./approvals.ts";

export function requestHeadingOf(request: IApprovalRequest): string {
  switch (request.kind) {
    case "command":
      return "Run this command?";
    case "host":
      return "Let the agent reach this host?";
    case "change":
      return request.isNewFile ? "Create this file?" : "Change this file?";
    case "question":
      return "A question for you";
    case "server":
      return "Use this MCP server?";
    case "setup":
      return request.problem ?? "Run the project's setup, with no sandbox?";
    case "check":
      return "Run the project's check, with no sandbox?";
    case "tool":
      return "Call this MCP tool?";
    case "fact":
      if (!request.saved) return "Forget this fact?";
      return `Remember this for ${request.saved.scope === "user" ? "all your projects" : "this project"}?`;
  }
}

export function allowLabelOf(request: IApprovalRequest): string {
  if (request.kind === "setup" && request.problem) return "Retry";
  if (request.kind === "setup" || request.kind === "check") return "Run";
  if (request.kind === "host") return "Allow for this chat";
  return request.kind === "server" ? "Allow for this project" : "Allow";
}

export function offersAlways(request: IApprovalRequest): boolean {
  return request.kind === "host" || (request.kind === "command" && request.prefixes.length > 0);
}

/** With no answer, it was withdrawn. */
export function requestOutcomeOf(request: IApprovalRequest, answer: IApprovalAnswer | undefined): string {
  if (request.kind === "question") {
    if (!answer) return "The question was withdrawn";
    return answer.decision === "deny" || !answer.reason ? "You left this to the agent" : "You answered";
  }
  if ((request.kind === "setup" || request.kind === "check") && answer) {
    return answer.decision === "deny"
      ? `You went on without the ${request.kind}`
      : `You chose to run the ${request.kind}`;
  }
  const named = request.kind === "host" ? request.host : request.kind === "server" && `the MCP server ${request.name}`;
  if (!answer) return named ? `The request for ${named} was withdrawn` : "The request was withdrawn";
  if (answer.decision === "deny") return `You denied ${named || "this"}`;
  const isForGood = answer.decision === "always" || request.kind === "server";
  if (named) return `You allowed ${named} for this ${isForGood ? "project" : "chat session"}`;
  return isForGood && request.kind === "command"
    ? `You allowed ${request.prefixes.join(", ")} for this project`
    : "You allowed this";
}
