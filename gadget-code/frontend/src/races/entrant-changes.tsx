import { type IChangedFile, type IChatSession, type ITranscript, messageOf } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { memo, type ReactNode, useState } from "react";
import { Link } from "react-router";
import { CommentTray } from "../review/comment-tray.tsx";
import { FileBody } from "../review/file-body.tsx";
import { FileName } from "../review/file-name.tsx";
import { chatSessionPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import type { ITurn } from "../turns/session-reader.ts";
import { Callout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { FoldMark, LineCounts } from "../ui/marks.tsx";

const SHOWN_FILES = 20;
/** Larger changes start folded, so that the entrants' lists of files can be compared first. */
const UNFOLDED_LINES = 120;
const ROW = "flex h-8 w-full items-center gap-2 px-3 text-left max-sm:h-10";

/** The first turn's diff, from the drone. Without a checkout, the list of files that its log holds. */
export function EntrantChanges({ head, transcript, session }: ITurn & { session: IChatSession }): ReactNode {
  const { api } = useServices();
  const isActive = session.status === "active";
  // Asking sooner would tie a waiting entrant to a drone.
  const hasCheckout = isActive && transcript.system !== undefined;
  const query = useQuery({
    queryKey: ["checkout", session._id, "changes", head._id, ""],
    queryFn: () => api.listChanges({ id: session._id, query: { turnId: head._id } }),
    enabled: hasCheckout,
    staleTime: 0,
  });
  const page = hasCheckout ? query.data : undefined;
  const total = (page ?? transcript.changes)?.total ?? 0;
  const counts = page ?? lineCountsOf(transcript);
  const isKnown = page || transcript.changes || transcript.system === undefined;
  return (
    <div className="flex min-w-0 flex-col">
      <h3 className="caption flex items-center justify-between gap-2 px-3 py-2.5">
        {total > 0 ? `${countOf(total, "file")} changed` : isKnown ? "No changes" : "Changes"}
        {total > 0 && counts && <LineCounts {...counts} />}
      </h3>
      <ul className="divide-y not-empty:border-y">
        {page?.files.slice(0, SHOWN_FILES).map((file) => (
          <ChangedFile
            key={file.path}
            sessionId={session._id}
            file={file}
            startsOpen={page.added + page.removed <= UNFOLDED_LINES}
          />
        ))}
        {!page &&
          transcript.changes?.files.slice(0, SHOWN_FILES).map((file) => (
            <li key={file.path} className={ROW}>
              <FileName file={{ ...file, before: null, after: null }} />
            </li>
          ))}
      </ul>
      <div className="flex flex-col gap-2 p-3 text-ink-faint text-xs empty:hidden">
        {total > SHOWN_FILES && (
          <Link
            to={chatSessionPath(session.project, session._id) + (isActive ? `?panel=changes&turn=${head._id}` : "")}
            className="text-brand-ink hover:underline"
          >
            See {countOf(total - SHOWN_FILES, "more file")}
          </Link>
        )}
        {!isActive && (total > 0 || !isKnown) && <p>Its files were freed when it was archived.</p>}
        {hasCheckout && query.error && <Callout tone="warning">{messageOf(query.error)}</Callout>}
      </div>
      {isActive && <CommentTray sessionId={session._id} />}
    </div>
  );
}

/** Undefined when the log lists only some of the files. */
function lineCountsOf({ changes }: ITranscript): { added: number; removed: number } | undefined {
  if (!changes || changes.files.length < changes.total) return undefined;
  const sum = (name: "added" | "removed"): number => changes.files.reduce((total, file) => total + file[name], 0);
  return { added: sum("added"), removed: sum("removed") };
}

interface IChangedFileProps {
  sessionId: string;
  file: IChangedFile;
  startsOpen: boolean;
}

const ChangedFile = memo(function ChangedFile({ sessionId, file, startsOpen }: IChangedFileProps): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <li>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        className={clsx(ROW, "bg-panel", isOpen && "sticky top-0 z-10 border-b")}
      >
        <FoldMark isOpen={isOpen} />
        <FileName file={file} />
      </button>
      {isOpen && <FileBody sessionId={sessionId} file={file} isSplit={false} />}
    </li>
  );
});
