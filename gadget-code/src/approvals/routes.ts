import type { Handlers } from "../http/handlers.ts";
import type { Approvals } from "./approvals.ts";

export function approvalRoutes(approvals: Approvals): Handlers<"answerApproval"> {
  return { answerApproval: ({ user, id, body }) => approvals.answer(user._id, id, body) };
}
