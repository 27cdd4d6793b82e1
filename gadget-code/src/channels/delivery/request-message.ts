import {
  allowLabelOf,
  type IApprovalAnswer,
  type IApprovalItem,
  type IApprovalRequest,
  offersAlways,
  requestHeadingOf,
  requestOutcomeOf,
} from "@gadget/api";
import { visible } from "../adapters/layout/spans.ts";
import type { IBlock, IButton, IChannel, IOutgoingMessage } from "../channel.ts";
import { heading, lines } from "./blocks.ts";
import { type AnswerChoice, writeButtonData } from "./button-data.ts";

/** Which turn a message is about, for a place that may hear of several. */
export interface ITurnContext {
  turnId: string;
  /** In a group, whose it is. In a notification, its chat session and project. */
  subject: string | undefined;
  link: IBlock;
}

type Question = Extract<IApprovalRequest, { kind: "question" }>;
type Choice = Omit<IButton, "data"> & { choice: AnswerChoice };

/** About what a phone shows of a button. */
const LABEL_CHARACTERS = 30;
const TOO_LARGE = "The change is too large to show here.";
const TOO_LONG = "This is too long to show whole, so it can be allowed only in the IDE.";

export function openRequestMessage(
  { request, seq }: IApprovalItem,
  context: ITurnContext,
  channel: Pick<IChannel, "fits">,
): IOutgoingMessage {
  const compose = (body: IBlock[], choices: Choice[]): IOutgoingMessage => ({
    blocks: [heading(requestHeadingOf(request)), ...lines(context.subject), ...body, context.link],
    buttons: choices.map(({ choice, ...button }) => ({
      ...button,
      data: writeButtonData({ kind: "answer", turn: context.turnId, seq, choice }),
    })),
  });
  if (request.kind === "question") {
    return compose([...bodyOf(request), ...promptOf(request)], optionsOf(request));
  }
  const deny: Choice =
    request.kind === "setup" || request.kind === "check"
      ? { label: "Continue without it", choice: "deny" }
      : { label: "Deny", choice: "deny", tone: "danger" };
  const always: Choice[] = offersAlways(request) ? [{ label: "Always allow", choice: "always" }] : [];
  const choices: Choice[] = [{ label: allowLabelOf(request), choice: "allow", tone: "primary" }, ...always, deny];
  const whole = compose([...bodyOf(request), ...remarksOn(request)], choices);
  // A diff may be cut: the change stays in the checkout, where it can be read and undone.
  const mustBeSeen = request.kind === "change" ? compose(bodyOf({ ...request, diff: undefined }), choices) : whole;
  return channel.fits(mustBeSeen) ? whole : compose([...bodyOf(request), ...lines(TOO_LONG)], [deny]);
}

export function closedRequestMessage(
  request: IApprovalRequest,
  answer: IApprovalAnswer | undefined,
  { subject }: ITurnContext,
): IOutgoingMessage {
  const outcome = heading(visible(requestOutcomeOf(request, answer)));
  const body = request.kind === "change" ? lines(pathLineOf(request)) : bodyOf(request);
  return { blocks: [outcome, ...lines(subject), ...body, ...lines(answer?.reason && `“${answer.reason}”`)] };
}

function bodyOf(request: IApprovalRequest): IBlock[] {
  const code = (text: string): IBlock => ({ kind: "code", text });
  switch (request.kind) {
    case "command":
    case "setup":
    case "check":
      return [code(request.command)];
    case "host":
      return [code(request.host)];
    case "change": {
      const diff = request.diff?.replaceAll("\r\n", "\n");
      return diff
        ? [...lines(pathLineOf(request)), code(diff)]
        : lines(pathLineOf(request), diff === undefined && TOO_LARGE);
    }
    case "question":
      return lines(request.question);
    case "server":
      return [...lines(visible(request.name)), code(request.definition)];
    case "tool":
      return [...lines(visible(request.name)), code(request.parameters)];
    case "fact": {
      const { saved, forgotten } = request;
      return lines(
        visible((saved ?? forgotten)?.text ?? ""),
        saved && forgotten && `In place of: ${visible(forgotten.text)}`,
      );
    }
  }
}

function pathLineOf({ path, added, removed }: Extract<IApprovalRequest, { kind: "change" }>): string {
  return `${visible(path)} +${added} −${removed}`;
}

function remarksOn(request: IApprovalRequest): IBlock[] {
  const isUncontained = "isSandboxed" in request && !request.isSandboxed;
  const lasting = request.kind === "command" ? request.prefixes.join(", ") : "this host";
  return lines(
    isUncontained && "It runs outside the sandbox.",
    offersAlways(request) && `“Always allow” allows ${visible(lasting)} for this project.`,
    request.kind === "server" && "If you deny it, it is switched off for this project.",
  );
}

function hasLongOptions({ options }: Question): boolean {
  return options.some((option) => option.length > LABEL_CHARACTERS);
}

function promptOf(question: Question): IBlock[] {
  const listed = hasLongOptions(question) ? question.options.map((option, index) => `${index + 1}. ${option}`) : [];
  return [...lines(...listed), ...lines(`${question.options.length > 0 ? "Choose, or type" : "Type"} your answer.`)];
}

function optionsOf(question: Question): Choice[] {
  const labelOf = (option: string, index: number): string => (hasLongOptions(question) ? `${index + 1}` : option);
  const options = question.options.map((option, index) => ({ label: labelOf(option, index), choice: index }));
  return [...options, { label: "Leave it to the agent", choice: "deny" }];
}
