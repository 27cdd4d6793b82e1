// What the transcript offers beside a prompt, and under its turn.
import type { IChatSession, IPathTurn } from "@gadget/api";
import {
  Bookmark,
  ChevronLeft,
  ChevronRight,
  Cpu,
  Ellipsis,
  GitFork,
  Pencil,
  Pin,
  PinOff,
  RotateCw,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { overlayOnDemand } from "../on-demand/on-demand.tsx";
import { useAction } from "../service/use-action.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { useLeaf } from "./leaf-address.ts";
import { hasMark, PIN_EFFECT, useToggleMark } from "./marks.ts";
import { useRetry, useRewrite, useSwitchBranch } from "./use-branches.ts";

const RetryDialog = overlayOnDemand(async () => (await import("./retry-dialog.tsx")).RetryDialog);
const ForkDialog = overlayOnDemand(async () => (await import("./fork-dialog.tsx")).ForkDialog);

/** With a mouse, these show while it is over their turn, or while one of them is in use. */
const ON_HOVER =
  "flex items-center transition-opacity pointer-fine:opacity-0 group-hover/turn:opacity-100 focus-within:opacity-100 has-aria-disabled:opacity-100 has-aria-expanded:opacity-100";

interface ITurnControlsProps {
  session: IChatSession;
  head: IPathTurn;
}

export function PromptControls({ session, head, isOpen }: ITurnControlsProps & { isOpen: boolean }): ReactNode {
  const rewrite = useRewrite();
  const toggle = useToggleMark(session);
  const isPinned = hasMark(session, "prompt", head._id);
  return (
    <div className="-mt-2.5 -mb-3 flex min-h-7 items-center justify-end gap-1.5 text-ink-faint text-xs">
      {session.status === "active" && !isOpen && (
        <div className={ON_HOVER}>
          <IconButton
            icon={isPinned ? PinOff : Pin}
            label={isPinned ? "Unpin prompt" : "Pin prompt"}
            onClick={() => toggle("prompt", head._id)}
          />
          <IconButton icon={Pencil} label="Edit and resend" onClick={() => rewrite(head)} />
        </div>
      )}
      {isPinned && <Pinned />}
      {head.siblings && <Switcher session={session} turnId={head._id} siblings={head.siblings} />}
    </div>
  );
}

function Switcher({
  session,
  turnId,
  siblings,
}: {
  session: IChatSession;
  turnId: string;
  siblings: string[];
}): ReactNode {
  const switching = useSwitchBranch();
  const [, show] = useLeaf();
  const index = siblings.indexOf(turnId);
  const stepTo = (id: string | undefined): object => ({
    disabled: !id,
    isBusy: switching.isPending && switching.variables === id,
    // An archived chat session has no files to switch, and can still be read.
    onClick: () => id && (session.status === "active" ? switching.mutate(id) : show(id)),
  });
  return (
    <div className="-mr-1.5 flex items-center tabular-nums">
      <IconButton icon={ChevronLeft} label="Previous branch" {...stepTo(siblings[index - 1])} />
      {index + 1} of {siblings.length}
      <IconButton icon={ChevronRight} label="Next branch" {...stepTo(siblings[index + 1])} />
    </div>
  );
}

export function TurnControls({ session, head, hasAnswer }: ITurnControlsProps & { hasAnswer: boolean }): ReactNode {
  const sendAgain = useRetry(head);
  const retry = useAction(() => sendAgain());
  const toggle = useToggleMark(session);
  const [dialog, setDialog] = useState<"retry" | "fork">();
  const close = (): void => setDialog(undefined);
  const isPinned = hasMark(session, "answer", head._id);
  const isBookmarked = hasMark(session, "bookmark", head._id);
  return (
    <>
      {isPinned && <Pinned />}
      {isBookmarked && (
        <Bookmark role="img" aria-hidden={false} aria-label="Bookmarked" className="fill-current text-warn" />
      )}
      {session.status === "active" && (
        <div className={ON_HOVER}>
          <IconButton icon={RotateCw} label="Retry" isBusy={retry.isPending} onClick={() => retry.mutate()} />
          <Menu trigger={<Button variant="quiet" size="icon" icon={Ellipsis} aria-label="More for this turn" />}>
            <MenuItem icon={Cpu} onSelect={() => setDialog("retry")}>
              Retry with another model…
            </MenuItem>
            <MenuItem icon={GitFork} onSelect={() => setDialog("fork")}>
              Fork from here…
            </MenuItem>
            {hasAnswer && (
              <MenuItem icon={isPinned ? PinOff : Pin} onSelect={() => toggle("answer", head._id)}>
                {isPinned ? "Unpin answer" : "Pin answer"}
              </MenuItem>
            )}
            <MenuItem icon={Bookmark} onSelect={() => toggle("bookmark", head._id)}>
              {isBookmarked ? "Remove bookmark" : "Bookmark"}
            </MenuItem>
          </Menu>
        </div>
      )}
      {dialog === "retry" && <RetryDialog session={session} head={head} onClose={close} />}
      {dialog === "fork" && <ForkDialog turn={head} onClose={close} />}
    </>
  );
}

function Pinned(): ReactNode {
  return (
    <span title={PIN_EFFECT} className="flex shrink-0 items-center gap-1 text-brand-ink">
      <Pin className="size-3 fill-current" /> Pinned
    </span>
  );
}
