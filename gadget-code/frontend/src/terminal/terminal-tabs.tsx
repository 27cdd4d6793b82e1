import type { ITerminal } from "@gadget/api";
import clsx from "clsx";
import { X } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { Link } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { IconButton } from "../ui/button.tsx";
import { Dot } from "../ui/marks.tsx";

interface ITerminalTabsProps {
  terminals: ITerminal[];
  shown: ITerminal;
  shownTab: Ref<HTMLAnchorElement>;
  onClose(terminal: ITerminal): void;
}

export function TerminalTabs({ terminals, shown, shownTab, onClose }: ITerminalTabsProps): ReactNode {
  const searchOf = usePanelSearch();
  return (
    <nav aria-label="Terminals" className="flex min-w-0 gap-0.5 overflow-x-auto">
      {terminals.map((terminal) => {
        const isShown = terminal === shown;
        return (
          <div key={terminal._id} className={clsx("flex shrink-0 items-center rounded-md", isShown && "bg-hover")}>
            <Link
              ref={isShown ? shownTab : undefined}
              to={searchOf("terminal", { terminal: terminal._id })}
              replace
              aria-current={isShown || undefined}
              className={clsx(
                "flex h-7 items-center gap-2 rounded-md pr-1 pl-2.5 transition hover:text-ink max-sm:h-9",
                !isShown && "text-ink-faint",
              )}
            >
              <Dot tone={terminal.hasExited ? "off" : "good"} />
              {terminal.name}
              {terminal.hasExited && <span className="sr-only">, exited</span>}
            </Link>
            <IconButton icon={X} label={`Close ${terminal.name}`} onClick={() => onClose(terminal)} />
          </div>
        );
      })}
    </nav>
  );
}
