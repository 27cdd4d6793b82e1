import type { IChatSession, ITreeTurn } from "@gadget/api";
import { ArrowLeftRight, Bookmark, BookmarkX, GitFork, Pencil, Tag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ForkDialog } from "./fork-dialog.tsx";
import { hasMark, useToggleMark } from "./marks.ts";
import { NameDialog } from "./name-dialog.tsx";
import { useRewrite, useSwitchBranch } from "./use-branches.ts";

interface ITreeToolbarProps {
  session: IChatSession;
  /** The selected one, and the first of its branch. */
  turn: ITreeTurn;
  first: ITreeTurn;
  isOnPath: boolean;
}

export function TreeToolbar({ session, turn, first, isOnPath }: ITreeToolbarProps): ReactNode {
  const { api } = useServices();
  const switching = useSwitchBranch();
  const toggle = useToggleMark(session);
  const rewrite = useRewrite();
  const editing = useAction(async () => rewrite(await api.getTurn({ id: turn._id })));
  const [dialog, setDialog] = useState<"name" | "fork">();
  const close = (): void => setDialog(undefined);
  const isBookmarked = hasMark(session, "bookmark", turn._id);
  return (
    <div role="toolbar" aria-label={`Turn ${turn.position}`} className="flex items-center gap-0.5">
      <Button
        size="small"
        icon={ArrowLeftRight}
        className="mr-1.5"
        disabled={isOnPath}
        isBusy={switching.isPending}
        onClick={() => switching.mutate(turn._id)}
      >
        Switch
      </Button>
      <IconButton icon={Pencil} label="Edit and resend" isBusy={editing.isPending} onClick={() => editing.mutate()} />
      <IconButton icon={Tag} label="Name branch" onClick={() => setDialog("name")} />
      <IconButton
        icon={isBookmarked ? BookmarkX : Bookmark}
        label={isBookmarked ? "Remove bookmark" : "Bookmark"}
        onClick={() => toggle("bookmark", turn._id)}
      />
      <IconButton icon={GitFork} label="Fork from here" onClick={() => setDialog("fork")} />
      {dialog === "name" && <NameDialog first={first} onClose={close} />}
      {dialog === "fork" && <ForkDialog turn={turn} onClose={close} />}
    </div>
  );
}
