import type { IChatSession, IFileChange } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { FileDiff, FileMinus, FilePlus, Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { Badge, LineCounts } from "../ui/marks.tsx";
import { Tooltip } from "../ui/tooltip.tsx";
import { VisibleText } from "../ui/visible-text.tsx";

const SHOWN_AT_FIRST = 6;
const ROW = "-mx-1.5 flex h-6 items-center gap-2.5 rounded-md px-1.5 max-sm:h-8";
const ICONS = { added: FilePlus, modified: FileDiff, deleted: FileMinus };
const UNDO_SCOPE =
  "Reverts this turn's changes to these files. Ignored files, nested repositories and commits are not undone.";

interface IChangedFilesProps {
  turnId: string;
  session: IChatSession;
  files: IFileChange[];
  total: number;
  /** For a turn shown at another point of the tree than the files are at. */
  isUndoneHere: boolean | undefined;
}

export function ChangedFiles({ turnId, session, files, total, isUndoneHere }: IChangedFilesProps): ReactNode {
  const { api, queryClient } = useServices();
  const panelSearch = usePanelSearch();
  const [isWhole, setIsWhole] = useState(files.length <= SHOWN_AT_FIRST + 1);
  const isUndone = isUndoneHere ?? session.undoneTurns.includes(turnId);
  const toggle = useMutation({
    mutationFn: () => (isUndone ? api.redoTurn({ id: turnId }) : api.undoTurn({ id: turnId })),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["session", session._id] }),
  });
  const sum = (name: "added" | "removed"): number => files.reduce((lines, file) => lines + file[name], 0);

  return (
    <>
      <section aria-label="Changed files" className="rounded-lg border bg-panel">
        <div className="flex h-9 items-center gap-2.5 border-b pr-1.5 pl-3 max-sm:h-11">
          <h3 className="font-medium">{countOf(total, "file")} changed</h3>
          {isUndone && <Badge>Undone</Badge>}
          {!isUndone && files.length === total && <LineCounts added={sum("added")} removed={sum("removed")} />}
          {session.status === "active" && isUndoneHere === undefined && (
            <Tooltip text={isUndone ? "Applies this turn's changes again." : UNDO_SCOPE}>
              <Button
                variant="quiet"
                size="small"
                className="ml-auto"
                icon={isUndone ? Redo2 : Undo2}
                isBusy={toggle.isPending}
                onClick={() => toggle.mutate()}
              >
                {isUndone ? "Redo" : "Undo"}
              </Button>
            </Tooltip>
          )}
        </div>
        <ul className={clsx("px-3 py-1.5", isUndone && "grayscale")}>
          {(isWhole ? files : files.slice(0, SHOWN_AT_FIRST)).map((file) => (
            <FileRow
              key={file.path}
              file={file}
              search={
                session.status === "active" ? panelSearch("changes", { turn: turnId, path: file.path }) : undefined
              }
            />
          ))}
          {isWhole && total > files.length && (
            <li className="py-1 text-ink-faint text-xs">and {countOf(total - files.length, "more file")}</li>
          )}
        </ul>
        {!isWhole && (
          <Button
            variant="quiet"
            size="small"
            aria-expanded={false}
            className="mb-1.5 ml-1"
            onClick={() => setIsWhole(true)}
          >
            Show {countOf(total - SHOWN_AT_FIRST, "more file")}
          </Button>
        )}
      </section>
      <ErrorCallout error={toggle.error} />
    </>
  );
}

/** Without `search` it is no link: an archived chat session has no changes to open. */
function FileRow({ file, search }: { file: IFileChange; search: string | undefined }): ReactNode {
  const Icon = ICONS[file.status];
  const facts = (
    <>
      <Icon aria-label={file.status} className="text-ink-faint" />
      <span
        title={file.path}
        className={clsx("code flex-1 truncate text-ink-soft", file.status === "deleted" && "line-through")}
      >
        <VisibleText text={file.path} />
      </span>{" "}
      {file.isBinary ? <span className="text-ink-faint text-xs">binary</span> : <LineCounts {...file} />}
    </>
  );
  if (!search) return <li className={ROW}>{facts}</li>;
  return (
    <li>
      <Link to={{ search }} className={clsx(ROW, "hover:bg-hover")}>
        {facts}
      </Link>
    </li>
  );
}
