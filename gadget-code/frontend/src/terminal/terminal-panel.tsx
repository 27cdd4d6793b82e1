import { Plus, SquareTerminal } from "lucide-react";
import { type ReactNode, useRef } from "react";
import type { IPanelProps } from "../panels/panel-props.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../ui/states.tsx";
import { TerminalTabs } from "./terminal-tabs.tsx";
import { TerminalView } from "./terminal-view.tsx";
import { useTerminals } from "./use-terminals.ts";

const EMPTY_STATES = {
  closed: [
    "No terminal is open",
    "A terminal is a shell in this chat session's checkout, beside the agent's commands.",
  ],
  ended: [
    "The terminal has ended",
    "It was closed in another tab, or its drone restarted. The files are as you left them.",
  ],
  moved: ["This chat session has moved", "Its terminals ended on the drone that it left. Open a new one here."],
} as const;

export default function TerminalPanel({ session }: IPanelProps): ReactNode {
  const { list, shown, loss, isOpening, open, close } = useTerminals(session);
  const shownTab = useRef<HTMLAnchorElement>(null);

  if (!list.data || !shown) {
    if (list.error) return <ErrorState error={list.error} onRetry={list.refetch} />;
    if (!list.data || isOpening) return <Loading />;
    const [title, text] = EMPTY_STATES[loss ?? "closed"];
    const action = (
      <Button variant="primary" icon={Plus} onClick={() => open()}>
        New terminal
      </Button>
    );
    return (
      <EmptyState icon={SquareTerminal} title={title} action={action}>
        {text}
      </EmptyState>
    );
  }

  return (
    <div className="@container flex min-w-0 flex-1 flex-col">
      <div className="flex h-11 shrink-0 items-center gap-1 border-b px-2">
        <TerminalTabs terminals={list.data} shown={shown} shownTab={shownTab} onClose={close} />
        <IconButton icon={Plus} label="New terminal" isBusy={isOpening} onClick={() => open()} />
        <p className="@max-xl:hidden ml-auto shrink-0 px-2 text-ink-faint text-xs">Shift+Esc leaves the terminal</p>
      </div>
      <TerminalView
        key={shown._id}
        sessionId={session._id}
        terminal={shown}
        onLeave={() => shownTab.current?.focus()}
        onEnded={() => void list.refetch()}
        onReplace={() => open(shown)}
      />
    </div>
  );
}
