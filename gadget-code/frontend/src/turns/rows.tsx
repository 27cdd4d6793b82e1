import {
  type HandoverReason,
  type IHandoverItem,
  type INoticeItem,
  type ISessionNote,
  type ITranscriptItem,
  type ITurnHead,
  modelKey,
  summarizeCall,
} from "@gadget/api";
import clsx from "clsx";
import {
  Archive,
  ArrowRightLeft,
  Brain,
  Cpu,
  FileUp,
  GitFork,
  Info,
  type LucideIcon,
  Pencil,
  Redo2,
  TriangleAlert,
  Undo2,
} from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { callsOf } from "../tool-calls/calls.ts";
import { countOf } from "../ui/format.ts";
import { FoldMark } from "../ui/marks.tsx";

const PREVIEW_CHARACTERS = 200;

export const Thinking = memo(function Thinking({ text, isLive }: { text: string; isLive: boolean }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div>
      <button type="button" aria-expanded={isOpen} className="step-row" onClick={() => setIsOpen(!isOpen)}>
        <Brain className={clsx("mr-1", isLive ? "text-brand-ink motion-safe:animate-pulse" : "text-ink-faint")} />
        <span className="text-ink-soft">Thinking</span>{" "}
        <span className="shrink-0 text-ink-faint tabular-nums">· {countOf(text.length, "character")}</span>
        <FoldMark isOpen={isOpen} />
        {isLive && !isOpen && (
          <span
            aria-hidden
            className="flex min-w-0 justify-end overflow-hidden mask-l-from-[calc(100%-1.5rem)] whitespace-nowrap text-ink-faint italic"
          >
            <span className="pr-0.5 pl-6">{text.slice(-PREVIEW_CHARACTERS)}</span>
          </span>
        )}
      </button>
      {isOpen && (
        <p className="wrap-anywhere my-1 ml-1.5 whitespace-pre-wrap border-l pl-4.25 text-ink-soft">{text.trim()}</p>
      )}
    </div>
  );
});

export function Notice({ notice }: { notice: INoticeItem }): ReactNode {
  return (
    <p className="wrap-anywhere flex gap-2.5 py-1 text-ink-soft">
      {notice.level === "warning" ? (
        <TriangleAlert className="mt-0.75 text-warn" />
      ) : (
        <Info className="mt-0.75 text-ink-faint" />
      )}
      {notice.text}
    </p>
  );
}

const HANDOVER_WORDS: Record<HandoverReason, (from: string, to: string) => string> = {
  silent: (from, to) => `${from} stopped answering, so ${to} took over.`,
  left: (from, to) => `${from} shut down, so ${to} took over.`,
  moved: (from, to) => `You moved this turn from ${from} to ${to}.`,
};

export function Handover({ handover, items }: { handover: IHandoverItem; items: ITranscriptItem[] }): ReactNode {
  const { from, to, reason, lostCalls } = handover;
  const lost = callsOf(items).filter(({ callId, seq }) => seq < handover.seq && lostCalls.includes(callId));
  return (
    <div className="my-2 flex gap-2.5 rounded-lg border bg-hover px-3 py-2">
      <ArrowRightLeft className="mt-0.75 text-brand-ink" />
      <div className="min-w-0">
        <p className="wrap-anywhere">{HANDOVER_WORDS[reason](from.name, to.name)}</p>
        <p className="text-ink-faint">
          {lost.length > 0
            ? "File changes from these steps were lost, and the agent was told:"
            : "No file changes were lost."}
        </p>
        <ul>
          {lost.map((call) => (
            <li key={call.seq} className="code truncate text-ink-soft">
              {call.name} {summarizeCall(call).subject}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

const NOTE_ICONS = {
  undo: Undo2,
  redo: Redo2,
  move: ArrowRightLeft,
  archive: Archive,
  edit: Pencil,
  fork: GitFork,
  import: FileUp,
};

/** A range of positions, because a note may follow a turn that is not shown. */
interface ISessionNotesProps {
  notes: ISessionNote[];
  from: number;
  before: number | undefined;
}

export function SessionNotes({ notes, from, before = Number.POSITIVE_INFINITY }: ISessionNotesProps): ReactNode {
  return notes
    .filter(({ afterPosition }) => afterPosition >= from && afterPosition < before)
    .map(({ kind, text, createdAt }) => <Divider key={createdAt + kind} icon={NOTE_ICONS[kind]} text={text} />);
}

export function ModelChange({ before, head }: { before: ITurnHead | undefined; head: ITurnHead }): ReactNode {
  if (!before || modelKey(before) === modelKey(head)) return null;
  const text = before.llm === head.llm ? `Switched to another provider of ${head.llm}` : `Switched to ${head.llm}`;
  return <Divider icon={Cpu} text={text} />;
}

function Divider({ icon: Icon, text }: { icon: LucideIcon; text: string }): ReactNode {
  return (
    <p className="flex items-center gap-2 text-ink-faint text-xs before:mr-1 before:min-w-3 before:flex-1 before:border-line before:border-t after:ml-1 after:min-w-3 after:flex-1 after:border-line after:border-t">
      <Icon />
      <span className="wrap-anywhere">{text}</span>
    </p>
  );
}
