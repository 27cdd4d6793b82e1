// Decides what must be asked. The sandbox is a separate control: an answer never widens it, except by one host.
import type { IApprovalAnswer, IApprovalRequest, Isolation, IToolCall, IToolOutcome, IWorkOrder } from "@gadget/api";
import type { IMode } from "../agent/modes.ts";
import type { ICommandRights } from "../sandbox/sandbox-api.ts";
import { parseParameters } from "../tools/parameters.ts";
import { shellTool } from "../tools/shell.ts";
import type { ToolEffect } from "../tools/tool.ts";
import { isAllowedByRules, prefixesFor } from "./command-rules.ts";
import type { ICallPlace, Questions } from "./questions.ts";

export interface IGateParts extends Pick<IWorkOrder, "approvals" | "permissions"> {
  isolation: Isolation;
  mode: Pick<IMode, "isReadOnly" | "isOwnFile">;
  questions: Questions;
  /** What a `write` or `edit` would do. */
  preview(call: IToolCall): Promise<IToolOutcome>;
  /** Ends the wait for an answer about a call that has not started. The request stays open in the log. */
  signal: AbortSignal;
}

const UNATTENDED = "it needs a person's approval, and this chat session is unattended";
/** More than a person can read, and a command could otherwise fill the log with them. */
const HOST_QUESTIONS_PER_CALL = 20;

export class Gate {
  readonly #parts: IGateParts;

  constructor(parts: IGateParts) {
    this.#parts = parts;
  }

  /** Resolves to undefined when the call may run, and otherwise to the result that it gets instead. */
  async check(place: ICallPlace, call: IToolCall, effect: ToolEffect): Promise<IToolOutcome | undefined> {
    const { questions, approvals, signal } = this.#parts;
    let question = questions.asked.findLast(({ callId }) => callId === call.callId);
    for (;;) {
      const denial = question && denialOf(await questions.answerTo(question, signal));
      if (denial) return { ok: false, response: `Not run: ${denial} Do not work around this.` };
      // Looked at again after an answer, since the file, or the drone, may have changed while the person read.
      const request = await (effect === "checkout" ? this.#aboutChange(call) : this.#aboutCommand(call));
      if (!request || "ok" in request) return request;
      if (question && substanceOf(question.request) === substanceOf(request)) return undefined;
      if (approvals === "unattended")
        return { ok: false, response: `Not run: ${UNATTENDED}. Do without it, or say what is needed.` };
      question = questions.put(place, request);
    }
  }

  rightsFor(place: ICallPlace): ICommandRights {
    const { permissions, mode, questions } = this.#parts;
    const allowedHosts = questions.asked.flatMap(({ request, answer }) =>
      request.kind === "host" && answer && answer.decision !== "deny" ? request.host : [],
    );
    return {
      ...permissions,
      approvedHosts: [...permissions.approvedHosts, ...allowedHosts],
      isReadOnly: mode.isReadOnly,
      askForHost: (host, signal) => this.#askForHost(place, host, signal),
    };
  }

  async #askForHost(place: ICallPlace, host: string, signal: AbortSignal): Promise<string | undefined> {
    const { questions, approvals } = this.#parts;
    if (approvals === "unattended") return `${UNATTENDED}.`;
    const answered = questions.asked.find(
      ({ request, answer }) => answer && request.kind === "host" && request.host === host,
    );
    if (
      !answered &&
      questions.asked.filter((question) => question.callId === place.callId).length >= HOST_QUESTIONS_PER_CALL
    ) {
      return "this command has asked for too many hosts.";
    }
    const question = answered ?? questions.put(place, { kind: "host", host });
    return questions.answerTo(question, signal).then(denialOf, () => "the command ended before there was an answer.");
  }

  /** A change that would fail is answered with its failure: there is nothing to ask. */
  async #aboutChange(call: IToolCall): Promise<IApprovalRequest | IToolOutcome | undefined> {
    const { approvals, mode, preview } = this.#parts;
    if (approvals !== "ask" && !mode.isOwnFile) return undefined;
    const outcome = await preview(call);
    if (outcome.details?.kind !== "change") return outcome;
    return approvals !== "ask" && mode.isOwnFile?.(outcome.details.path) ? undefined : outcome.details;
  }

  #aboutCommand(call: IToolCall): IApprovalRequest | undefined {
    const { approvals, isolation, permissions, questions } = this.#parts;
    const { isReadOnly } = this.#parts.mode;
    // Without a sandbox, only a person can keep a read-only mode's command from writing.
    const mustAsk = isReadOnly ? isolation !== "sandbox" : approvals === "ask" || isolation === "none";
    const command = mustAsk && commandOf(call);
    if (!command) return undefined;
    const request = { kind: "command" as const, command, isSandboxed: isolation === "sandbox", prefixes: [] };
    // With nothing to contain it, an allowed `npm test` would run whatever the agent had put in the project.
    if (isReadOnly || isolation === "none") return request;
    const added = questions.asked.flatMap(({ request, answer }) =>
      request.kind === "command" && answer?.decision === "always" ? request.prefixes : [],
    );
    const rules = [...permissions.allowedCommands, ...added];
    return isAllowedByRules(command, rules) ? undefined : { ...request, prefixes: prefixesFor(command, rules) };
  }
}

/** Undefined for arguments that the tool is going to refuse, having run nothing. */
function commandOf({ parameters }: IToolCall): string | undefined {
  try {
    return String(parseParameters(shellTool, parameters).command);
  } catch {
    return undefined;
  }
}

/** What a person's answer was about. */
function substanceOf(request: IApprovalRequest): string {
  return JSON.stringify(request, ["command", "isSandboxed", "path", "isNewFile", "added", "removed", "diff"]);
}

function denialOf({ decision, reason }: IApprovalAnswer): string | undefined {
  if (decision !== "deny") return undefined;
  return reason ? `the user denied it, saying: ${JSON.stringify(reason)}.` : "the user denied it.";
}
