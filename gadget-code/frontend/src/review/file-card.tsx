import type { IChangedFile, IRevert } from "@gadget/api";
import { FileCode, MessageSquare, Undo2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Link } from "react-router";
import { buttonClass, IconButton } from "../ui/button.tsx";
import { FoldMark } from "../ui/marks.tsx";
import { Tooltip } from "../ui/tooltip.tsx";
import { useComments, useCommentsOn } from "./comments.ts";
import { FileBody } from "./file-body.tsx";
import { FileName } from "./file-name.tsx";
import { blobsOf } from "./use-diff.ts";

interface IFileCardProps {
  sessionId: string;
  file: IChangedFile;
  /** The search part of the address that opens the file itself. */
  fileSearch: string;
  isSplit: boolean;
  isOpen: boolean;
  onToggle(path: string): void;
  onRevert(file: IChangedFile, revert: IRevert): void;
}

export const FileCard = memo(function FileCard(props: IFileCardProps): ReactNode {
  const { sessionId, file, fileSearch, isOpen, onToggle, onRevert } = props;
  const { path } = file;
  const commentCount = useCommentsOn(useComments(sessionId), path).filter(({ text }) => text).length;
  return (
    // The last file is a screen high, so that every file can be scrolled to the top.
    <section
      aria-label={path}
      data-path={path}
      tabIndex={-1}
      className="not-last:border-b bg-canvas outline-0 last:min-h-[100cqh]"
    >
      <div className="sticky top-0 z-10 -mb-px flex h-9 items-center gap-0.5 border-b bg-panel pr-2 max-sm:h-11">
        <h3 className="flex h-full min-w-0 flex-1">
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => onToggle(path)}
            className="flex min-w-0 flex-1 items-center gap-2 pr-2 pl-3 text-left"
          >
            <FoldMark isOpen={isOpen} />
            <FileName file={file}>
              {commentCount > 0 && (
                <span className="flex items-center gap-1 text-brand-ink text-xs">
                  <MessageSquare aria-label="Comments:" /> {commentCount}
                </span>
              )}
            </FileName>
          </button>
        </h3>
        {file.after ? (
          <Tooltip text="Open file">
            <Link to={{ search: fileSearch }} aria-label="Open file" className={buttonClass("quiet", "icon")}>
              <FileCode />
            </Link>
          </Tooltip>
        ) : (
          <span className="w-7 max-sm:w-9" />
        )}
        <IconButton icon={Undo2} label="Revert file" onClick={() => onRevert(file, { path, ...blobsOf(file) })} />
      </div>
      {isOpen && <FileBody {...props} />}
    </section>
  );
});
