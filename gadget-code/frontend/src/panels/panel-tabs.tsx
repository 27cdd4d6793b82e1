import { List, Trigger } from "@radix-ui/react-tabs";
import clsx from "clsx";
import { type LucideIcon, MessageSquare, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { PANELS } from "./panels.ts";

interface ITabProps {
  id: string;
  name: string;
  icon: LucideIcon;
  className?: string;
}

export function PanelTabs({ hasPanels }: { hasPanels: boolean }): ReactNode {
  return (
    <List aria-label="Panels" className="flex h-full items-center gap-0.5 max-lg:flex-1">
      <Tab id="chat" name="Chat" icon={MessageSquare} className="lg:hidden" />
      {hasPanels && Object.entries(PANELS).map(([id, { name, icon }]) => <Tab key={id} {...{ id, name, icon }} />)}
      <Tab id="session" name="Session" icon={SlidersHorizontal} />
    </List>
  );
}

function Tab({ id, name, icon: Icon, className }: ITabProps): ReactNode {
  return (
    <Trigger
      value={id}
      title={name}
      className={clsx(
        "group flex h-7 items-center justify-center gap-1.5 rounded-md px-2 text-ink-faint transition hover:text-ink",
        "aria-selected:bg-hover aria-selected:text-ink max-lg:flex-auto",
        "max-lg:h-10 max-lg:flex-col max-lg:gap-0 max-lg:px-0 max-lg:text-[0.625rem] max-lg:leading-4",
        className,
      )}
    >
      <Icon />
      <span className="lg:max-xl:not-group-aria-selected:sr-only">{name}</span>
    </Trigger>
  );
}
