// The rows of a transcript as blocks of Markdown. None is a list, which would take an indented answer after it in.
import {
  duration,
  type IApprovalItem,
  type IAttachment,
  type ICheckItem,
  type IToolItem,
  type ITranscriptItem,
  summarizeCall,
  topicOfRequest,
} from "@gadget/api";
import { asCodeSpan } from "../markdown-code.ts";
import { asExcerpt, asPlainText, asProse, asQuote } from "./markdown-text.ts";

const DECISIONS = { allow: "Allowed", always: "Always allowed", deny: "Denied" };
const CODE_CHARACTERS = 300;
/** What the model is told after a command's output. The call's line says it already. */
const COMMAND_END = /(?:^\[No output\])?\n\[[^\n]*\]$/;

export function blocksOfItems(items: ITranscriptItem[]): string[] {
  const shown: ITranscriptItem[] = [];
  for (const item of items) {
    const last = shown.at(-1);
    // Two pieces of Markdown in a row are read as one, so they are judged as one.
    if (item.kind === "response" && last?.kind === "response") {
      shown[shown.length - 1] = { ...last, text: last.text + (last.step === item.step ? "" : "\n\n") + item.text };
    } else if (item.kind !== "thinking") shown.push(item);
  }
  return shown.flatMap(blocksOfItem);
}

export function blocksOfPrompt(prompt: string, attachments: IAttachment[]): string[] {
  const names = attachments.map(({ name }) => asCodeSpan(name));
  return [asQuote(prompt), names.length > 0 ? line("Attached", names.join(", ")) : ""];
}

/** A verb in bold, which keeps whatever follows it from starting a block. */
export function line(verb: string, subject: string, ...facts: string[]): string {
  return [`**${verb}** ${subject}`.trim(), ...facts].join(" · ");
}

function blocksOfItem(item: ITranscriptItem): string[] {
  switch (item.kind) {
    case "response":
      return [asProse(item.text)];
    case "thinking":
      return [];
    case "tool":
      return blocksOfCall(item);
    case "approval":
      return [lineOfApproval(item)];
    case "steering":
      return [line("Steered", ""), ...blocksOfPrompt(item.text, item.attachments)];
    case "check":
      return blocksOfCheck(item);
    case "setup": {
      const outcome = asPlainText(item.end?.outcome ?? "interrupted");
      return [line("Setup", code(item.command), outcome), item.end?.ok ? "" : asExcerpt(item.output, "end")];
    }
    case "notice":
      return [line(item.level === "warning" ? "Warning" : "Note", asPlainText(item.text))];
    case "handover":
      return [line("Moved", asPlainText(`from the drone “${item.from.name}” to “${item.to.name}”`))];
    case "compaction":
      return [line("Compacted", "the conversation")];
  }
}

function blocksOfCall(call: IToolItem): string[] {
  const { verb, subject, facts, isProse } = summarizeCall(call);
  const { details, ok, response = call.output } = call.result ?? {};
  const shown = isProse ? asPlainText(subject) : asCodeSpan(subject);
  if (details?.kind === "change") {
    const change = `+${details.added} −${details.removed}`;
    return [line(verb, shown, ...facts, change), asExcerpt(details.diff ?? "", "start", "diff")];
  }
  const output = details?.kind === "command" ? response.replace(COMMAND_END, "") : ok ? "" : response;
  return [line(verb, shown, ...facts), asExcerpt(output, "end")];
}

function blocksOfCheck({ command, output, end }: ICheckItem): string[] {
  const status = end?.result?.status;
  const facts = end ? [duration(end.durationMs), asPlainText(end.outcome)] : [];
  const changed = end?.result?.changedTests ?? [];
  return [
    line(`Check ${status ?? "cut short"}`, code(command), ...facts),
    status === "failed" ? asExcerpt(output, "end") : "",
    changed.length > 0 ? line("Tests changed", changed.map(code).join(", ")) : "",
  ];
}

function lineOfApproval({ request, answer, isOpen }: IApprovalItem): string {
  const verb = answer ? DECISIONS[answer.decision] : isOpen ? "Waiting for an answer" : "Not answered";
  const isAnswered = request.kind === "question" && answer?.decision === "allow";
  return line(
    isAnswered ? "Answered" : verb,
    topicOfRequest(request, code, asPlainText),
    ...(answer?.reason ? [asPlainText(answer.reason)] : []),
  );
}

function code(text: string): string {
  return asCodeSpan(text.length > CODE_CHARACTERS ? `${text.slice(0, CODE_CHARACTERS).toWellFormed()}…` : text);
}
