import type { IApprovalRequest } from "@gadget/api";

/** What a turn asks, in a line. It is a pointer: the card in the chat session shows all that is to be approved. */
export function describeRequest(request: IApprovalRequest): string {
  switch (request.kind) {
    case "question":
      return request.question;
    case "command":
      return `Run ${request.command}`;
    case "host":
      return `Reach ${request.host}`;
    case "change":
      return `${request.isNewFile ? "Create" : "Change"} ${request.path}`;
    case "server":
      return `Use the MCP server ${request.name}`;
    case "setup":
      return `Set up the checkout with ${request.command}`;
    case "check":
      return `Check the work with ${request.command}`;
    case "tool":
      return `Call ${request.name}`;
    case "fact":
      return request.saved ? `Remember: ${request.saved.text}` : `Forget: ${request.forgotten?.text}`;
  }
}
