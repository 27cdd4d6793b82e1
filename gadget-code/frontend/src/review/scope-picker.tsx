import { Check, ChevronDown, Ellipsis, GitBranch, MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../service/use-action.ts";
import { useStore } from "../storage/store.ts";
import { isOpen, type SessionReader } from "../turns/session-reader.ts";
import { Button } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import { Menu, MenuItem } from "../ui/menu.tsx";

interface IScopePickerProps {
  reader: SessionReader;
  turnId: string | undefined;
  onPick(turnId: string | undefined): void;
}

export function ScopePicker({ reader, turnId, onPick }: IScopePickerProps): ReactNode {
  const { turns = [], hasOlder } = useStore(reader.state);
  const loadOlder = useAction(() => reader.loadOlder());
  const position = turns.find(({ head }) => head._id === turnId)?.head.position;
  const offered = turns.filter((turn) => (isOpen(turn) ? turn.transcript.drone : turn.transcript.changes?.total));
  const label = !turnId ? "Whole branch" : position ? `Turn ${position}` : "One turn";
  return (
    <Menu
      align="start"
      trigger={
        <Button
          variant="quiet"
          icon={turnId ? MessageSquare : GitBranch}
          aria-label={`Changes of: ${label}`}
          className="px-2!"
        >
          <span className="text-ink">{label}</span> <ChevronDown />
        </Button>
      }
    >
      <div className="max-h-[60dvh] overflow-y-auto">
        <MenuItem icon={turnId ? GitBranch : Check} onSelect={() => onPick(undefined)}>
          Whole branch
        </MenuItem>
        {offered.toReversed().map((turn) => {
          const { _id, position, prompts } = turn.head;
          return (
            <MenuItem key={_id} icon={_id === turnId ? Check : MessageSquare} onSelect={() => onPick(_id)}>
              <span className="shrink-0">Turn {position}</span>{" "}
              <span className="flex-1 truncate text-ink-soft">{prompts.user.slice(0, 80)}</span>{" "}
              <span className="shrink-0 text-ink-soft text-xs">
                {isOpen(turn) ? "running" : countOf(turn.transcript.changes?.total ?? 0, "file")}
              </span>
            </MenuItem>
          );
        })}
        {hasOlder && (
          <MenuItem icon={Ellipsis} staysOpen onSelect={() => loadOlder.mutate()}>
            {loadOlder.isPending ? "Loading…" : "Show older turns"}
          </MenuItem>
        )}
      </div>
    </Menu>
  );
}
