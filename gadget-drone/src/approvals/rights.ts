// What a turn's commands and requests may reach, and how they ask for one more host.
import type { IApprovalAnswer, IPermissions, IWorkOrder } from "@gadget/api";
import type { IMode } from "../agent/modes.ts";
import type { ICommandRights } from "../sandbox/sandbox-api.ts";
import type { ICallPlace, Questions } from "./questions.ts";

export interface IRightsParts extends Pick<IWorkOrder, "approvals" | "permissions"> {
  mode: Pick<IMode, "isReadOnly">;
  questions: Questions;
}

/** `place` is undefined for what happens outside any call, as when an MCP server starts. */
export type RightsFor = (place: ICallPlace | undefined) => ICommandRights;

export const UNATTENDED = "it needs a person's approval, and this chat session is unattended";
/** More than a person can read, and a command could otherwise fill the log with them. */
const HOST_QUESTIONS_PER_CALL = 20;

export function createRights({ approvals, permissions, mode, questions }: IRightsParts): RightsFor {
  /** Calls that run side by side share one question about a host. */
  const waits = new Map<string, Promise<string | undefined>>();

  async function ask(place: ICallPlace | undefined, host: string, signal: AbortSignal): Promise<string | undefined> {
    if (approvals === "unattended") return `${UNATTENDED}.`;
    const ownQuestions = questions.asked.filter(
      ({ callId, request }) => callId === place?.callId && request.kind === "host",
    );
    const aboutHost = questions.asked.filter(({ request }) => request.kind === "host" && request.host === host);
    // A call that is resumed takes up its open question.
    const earlier = aboutHost.find(({ answer }) => answer) ?? aboutHost.find((one) => ownQuestions.includes(one));
    if (!earlier && ownQuestions.length >= HOST_QUESTIONS_PER_CALL) return "this command has asked for too many hosts.";
    const question = earlier ?? questions.put(place, { kind: "host", host });
    return questions.answerTo(question, signal).then(denialOf, () => "the command ended before there was an answer.");
  }

  return (place) => {
    const allowedHosts = questions.asked.flatMap(({ request, answer }) =>
      request.kind === "host" && answer && answer.decision !== "deny" ? request.host : [],
    );
    return {
      ...permissions,
      approvedHosts: [...permissions.approvedHosts, ...allowedHosts],
      isReadOnly: mode.isReadOnly,
      askForHost(host, signal) {
        const wait = waits.get(host) ?? ask(place, host, signal).finally(() => waits.delete(host));
        waits.set(host, wait);
        return wait;
      },
    };
  };
}

/** For a terminal or an action. There is no turn in which a question about a host could be put. */
export function rightsOfPerson(permissions: IPermissions): ICommandRights {
  const refusal = "it is not open yet. The project's owner can list it in the project's settings.";
  return { ...permissions, isReadOnly: false, askForHost: async () => refusal };
}

export function denialOf({ decision, reason }: IApprovalAnswer): string | undefined {
  if (decision !== "deny") return undefined;
  return reason ? `the user denied it, saying: ${JSON.stringify(reason)}.` : "the user denied it.";
}
