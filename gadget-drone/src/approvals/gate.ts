// Decides what must be asked. The sandbox is a separate control: an answer never widens it, except by one host.
import type { IApprovalRequest, Isolation, IToolCall, IToolOutcome } from "@gadget/api";
import type { IMode } from "../agent/modes.ts";
import { parseParameters } from "../tools/parameters.ts";
import type { ITool } from "../tools/tool.ts";
import { isAllowedByRules, prefixesFor } from "./command-rules.ts";
import type { ICallPlace } from "./questions.ts";
import { createRights, denialOf, type IRightsParts, type RightsFor, UNATTENDED } from "./rights.ts";

export interface IGateParts extends IRightsParts {
  isolation: Isolation;
  mode: Pick<IMode, "isReadOnly" | "isOwnFile">;
  /** What a `write` or `edit` would do. */
  preview(call: IToolCall): Promise<IToolOutcome>;
  /** Ends the wait for an answer about a call that has not started. The request stays open in the log. */
  signal: AbortSignal;
}

export class Gate {
  readonly rightsFor: RightsFor;
  readonly #parts: IGateParts;

  constructor(parts: IGateParts) {
    this.rightsFor = createRights(parts);
    this.#parts = parts;
  }

  /** Resolves to undefined when the call may run, and otherwise to the result that it gets instead. */
  async check(place: ICallPlace, call: IToolCall, tool: ITool | undefined): Promise<IToolOutcome | undefined> {
    if (!tool) return undefined;
    const { questions, approvals, signal } = this.#parts;
    let question = questions.asked.findLast(({ callId }) => callId === call.callId);
    for (;;) {
      const denial = question && denialOf(await questions.answerTo(question, signal));
      if (denial) return { ok: false, response: `Not run: ${denial} Do not work around this.` };
      // Looked at again after an answer, since the file, or the drone, may have changed while the person read.
      const request = await (tool.effect === "checkout" ? this.#aboutChange(call) : this.#aboutRunning(call, tool));
      if (!request || "ok" in request) return request;
      if (question && substanceOf(question.request) === substanceOf(request)) return undefined;
      if (approvals === "unattended")
        return { ok: false, response: `Not run: ${UNATTENDED}. Do without it, or say what is needed.` };
      question = questions.put(place, request);
    }
  }

  /** A change that would fail is answered with its failure: there is nothing to ask. */
  async #aboutChange(call: IToolCall): Promise<IApprovalRequest | IToolOutcome | undefined> {
    const { approvals, mode, preview } = this.#parts;
    if (approvals !== "ask" && !mode.isOwnFile) return undefined;
    const outcome = await preview(call);
    if (outcome.details?.kind !== "change") return outcome;
    return approvals !== "ask" && mode.isOwnFile?.(outcome.details.path) ? undefined : outcome.details;
  }

  /** A command, or any other call that reaches beyond the checkout. */
  async #aboutRunning(call: IToolCall, tool: ITool): Promise<IApprovalRequest | undefined> {
    const { approvals, isolation, mode } = this.#parts;
    // Without a sandbox, only a person can keep a read-only mode's command from writing.
    const mustAsk = mode.isReadOnly ? isolation !== "sandbox" : approvals === "ask" || isolation === "none";
    const actsElsewhere = tool.server?.isRemote && !tool.server.claimsReadOnly;
    const parameters = (mustAsk || actsElsewhere) && parametersOf(tool, call);
    if (!parameters) return undefined;
    if (!tool.commandOf) return { kind: "tool", name: tool.name, parameters: JSON.stringify(parameters) };
    const command = await tool.commandOf(parameters);
    return command === undefined ? undefined : this.#aboutCommand(command);
  }

  #aboutCommand(command: string): IApprovalRequest | undefined {
    const { isolation, permissions, questions } = this.#parts;
    const { isReadOnly } = this.#parts.mode;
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
function parametersOf(tool: ITool, { parameters }: IToolCall): Record<string, unknown> | undefined {
  try {
    return parseParameters(tool, parameters);
  } catch {
    return undefined;
  }
}

/** What a person's answer was about. */
function substanceOf(request: IApprovalRequest): string {
  return JSON.stringify(request, [
    "command",
    "isSandboxed",
    "name",
    "parameters",
    "path",
    "isNewFile",
    "added",
    "removed",
    "diff",
  ]);
}
