// Not Radix's tabs, which measure and draw themselves twice before the page's first paint.
import clsx from "clsx";
import { type LucideIcon, MessageSquare, SlidersHorizontal } from "lucide-react";
import type { ComponentProps, KeyboardEvent, ReactNode } from "react";
import { PANELS } from "./panels.ts";
import type { TabId } from "./use-open-tab.ts";
import { useIsWide } from "./wide-screen.ts";

interface ITab {
  name: string;
  icon: LucideIcon;
}

interface IPanelTabsProps {
  hasPanels: boolean;
  selected: TabId | undefined;
  onSelect(id: string): void;
}

export function PanelTabs({ hasPanels, selected, onSelect }: IPanelTabsProps): ReactNode {
  const isWide = useIsWide();
  const tabs = Object.entries<ITab>({
    chat: { name: "Chat", icon: MessageSquare },
    ...(hasPanels && PANELS),
    session: { name: "Session", icon: SlidersHorizontal },
  });
  const isShown = (id: string): boolean => id !== "chat" || !isWide;
  const tabStop = selected && isShown(selected) ? selected : tabs.find(([id]) => isShown(id))?.[0];
  return (
    <div role="tablist" aria-label="Panels" className="flex h-full items-center gap-0.5 max-lg:flex-1">
      {tabs.map(([id, { name, icon: Icon }]) => (
        <button
          key={id}
          type="button"
          role="tab"
          id={`tab-${id}`}
          title={name}
          hidden={!isShown(id)}
          aria-selected={id === selected}
          aria-controls={id === selected ? `tabpanel-${id}` : undefined}
          tabIndex={id === tabStop ? 0 : -1}
          onClick={() => id !== selected && onSelect(id)}
          onKeyDown={moveFocus}
          className={clsx(
            "group flex h-7 items-center justify-center gap-1.5 rounded-md px-2 text-ink-faint transition hover:text-ink",
            "aria-selected:bg-hover aria-selected:text-ink max-lg:flex-auto",
            "max-lg:h-10 max-lg:flex-col max-lg:gap-0 max-lg:px-0 max-lg:text-[0.625rem] max-lg:leading-4",
          )}
        >
          <Icon />
          <span className="lg:max-xl:not-group-aria-selected:sr-only">{name}</span>
        </button>
      ))}
    </div>
  );
}

export function TabPanel({ tab, ...rest }: { tab: TabId } & ComponentProps<"div">): ReactNode {
  return <div role="tabpanel" id={`tabpanel-${tab}`} aria-labelledby={`tab-${tab}`} tabIndex={-1} {...rest} />;
}

/** Arrows only move the focus, since opening a panel can start a shell or fetch a diff. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const tabs = [...(event.currentTarget.parentElement?.querySelectorAll<HTMLElement>("button:not([hidden])") ?? [])];
  const index = tabs.indexOf(event.currentTarget);
  const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  tabs.at(target)?.focus();
}
