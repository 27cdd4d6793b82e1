// A turn in words: while it works, and when it has ended.
import { stripVTControlCharacters } from "node:util";
import {
  countOf,
  currentTaskOf,
  doneOf,
  duration,
  type ICheckResult,
  type IFileChange,
  type ITranscript,
  type ITranscriptItem,
  totalsOf,
} from "@gadget/api";
import { excerpt, toolLine } from "../../headless/tool-line.ts";
import type { ITurnRecord } from "../../turns/turn-model.ts";
import { visible } from "../adapters/layout/spans.ts";
import type { IBlock, IOutgoingMessage } from "../channel.ts";
import { heading, lines } from "./blocks.ts";
import type { ITurnContext } from "./request-message.ts";

export type IToldTurn = Omit<ITurnRecord, "prompt">;

const WORK_LINES = 5;
const LISTED_FILES = 10;
const CHECK_OUTPUT_LINES = 8;
const ENDINGS = { finished: "Finished", stopped: "Stopped", error: "Failed" };

/** It holds no clock, so that it changes only when something has happened. */
export function progressMessage(
  turn: IToldTurn,
  transcript: ITranscript,
  subject: string | undefined,
  reasonToWait: string | undefined,
): IOutgoingMessage {
  const { tasks, activity, items } = transcript;
  const task = tasks && [`Tasks: ${doneOf(tasks)}`, excerpt(currentTaskOf(tasks) ?? "")].filter(Boolean).join(" · ");
  const work = items.flatMap((item) => lineOf(item, turn.isOpen) ?? []).slice(-WORK_LINES);
  return {
    blocks: [
      heading(stateOf(turn, transcript), subject, turn.llm),
      ...lines(reasonToWait, task, ...work, turn.isOpen && activity && `${activity}…`),
    ],
  };
}

export function resultMessage(turn: IToldTurn, transcript: ITranscript, context: ITurnContext): IOutgoingMessage {
  const { changes, startedAt, items } = transcript;
  const answer = turn.status === "finished" ? answerOf(items) : "";
  const took = startedAt !== undefined && duration(totalsOf(transcript).durationMs);
  const unchanged = turn.status === "finished" && "No files changed.";
  const files = changes?.total ? fileListOf(changes.files, changes.total) : unchanged;
  return {
    blocks: [
      heading(stateOf(turn, transcript), context.subject, took),
      ...lines(turn.error),
      ...(answer ? [{ kind: "markdown" as const, text: answer }] : []),
      ...lines(files && `${answer ? "\n" : ""}${files}`),
      ...(turn.check ? checkLinesOf(turn.check, items) : []),
      context.link,
    ],
  };
}

function stateOf({ status, steeredInto, isStopRequested, answers }: IToldTurn, { items }: ITranscript): string {
  if (steeredInto) return "Added to the running turn";
  if (status !== "queued" && status !== "processing") return ENDINGS[status];
  if (isStopRequested) return "Stopping";
  const isAsking = items.some(
    (item) => item.kind === "approval" && item.isOpen && !answers.some(({ requestSeq }) => requestSeq === item.seq),
  );
  if (isAsking) return "Waiting for you";
  return status === "queued" ? "Queued" : "Working";
}

function lineOf(item: ITranscriptItem, isOpen: boolean): string | undefined {
  switch (item.kind) {
    case "tool":
      return item.name === "tasks" || !(item.result || isOpen) ? undefined : toolLine(item, item.result);
    case "setup":
      return item.end ? `Setup ${item.end.outcome}` : `Setting up: ${excerpt(item.command)}`;
    case "check":
      return item.end ? `Check ${item.end.result?.status ?? "cut short"}` : `Checking: ${excerpt(item.command)}`;
    case "notice":
      return excerpt(item.text);
    case "handover":
      return `The drone “${item.to.name}” took over from “${item.from.name}”.`;
    default:
      return undefined;
  }
}

/** The last step that said anything. What the agent said between its calls is in the IDE. */
function answerOf(items: ITranscriptItem[]): string {
  const said = items.flatMap((item) => (item.kind === "response" ? item : []));
  const last = said.findLast(({ text }) => text.trim());
  return said
    .flatMap(({ step, text }) => (step === last?.step ? text : []))
    .join("")
    .trim();
}

function fileListOf(files: IFileChange[], total: number): string {
  const listed = files.slice(0, LISTED_FILES).map(({ path, status, isBinary, added, removed }) => {
    const size = isBinary ? "(binary)" : `+${added} −${removed}`;
    return `${visible(path)} ${status === "deleted" ? "(deleted)" : size}`;
  });
  const more = total > listed.length ? [`and ${total - listed.length} more`] : [];
  return [`${countOf(total, "file")} changed:`, ...listed, ...more].join("\n");
}

function checkLinesOf(check: ICheckResult, items: ITranscriptItem[]): IBlock[] {
  const { status, command, changedTests, alteredFiles } = check;
  const run = items.findLast((item) => item.kind === "check" && item.end?.result);
  const output = status === "failed" && run?.kind === "check" ? stripVTControlCharacters(run.output).trim() : "";
  const ending = output.split(/\r?\n/).slice(-CHECK_OUTPUT_LINES).map(excerpt).join("\n");
  const named = (paths: string[]): string => excerpt(visible(paths.join(", ")));
  return [
    ...lines(
      `Check ${status}: ${excerpt(command)}`,
      changedTests.length > 0 && `Warning: tests, or files that the check uses, were changed: ${named(changedTests)}`,
      alteredFiles && `Warning: the result is stale, because files changed while it ran: ${named(alteredFiles)}`,
    ),
    ...(ending ? [{ kind: "code" as const, text: ending }] : []),
  ];
}
