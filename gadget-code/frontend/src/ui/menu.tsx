import { Slot } from "@radix-ui/react-slot";
import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ReactElement, type ReactNode, use, useState } from "react";
import { overlayOnDemand } from "../on-demand/on-demand.tsx";
import { MenuItemContext } from "./menu-item-context.ts";
import { MENU_ITEM_CLASS } from "./menu-looks.ts";

export const MenuPopup = overlayOnDemand(async () => (await import("./menu-popup.tsx")).MenuPopup);

interface IMenuProps {
  trigger: ReactElement;
  heading?: string;
  align?: "start" | "end";
  children: ReactNode;
}

export function Menu({ trigger, ...popup }: IMenuProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <Slot
        aria-haspopup="menu"
        aria-expanded={Boolean(anchor)}
        onClick={({ currentTarget }) => setAnchor(anchor ? undefined : currentTarget)}
        onKeyDown={(event) => {
          if (event.key !== "ArrowDown") return;
          event.preventDefault();
          setAnchor(event.currentTarget);
        }}
      >
        {trigger}
      </Slot>
      {anchor && <MenuPopup anchor={anchor} onClose={() => setAnchor(undefined)} {...popup} />}
    </>
  );
}

interface IMenuItemProps {
  icon: LucideIcon;
  isDanger?: boolean;
  staysOpen?: boolean;
  onSelect(): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, isDanger, staysOpen, onSelect, children }: IMenuItemProps): ReactNode {
  const Item = use(MenuItemContext);
  if (!Item) return null;
  return (
    <Item
      onSelect={(event) => {
        if (staysOpen) event.preventDefault();
        // Once the menu has closed and given focus back, so that a dialog opened here returns focus to the trigger.
        requestAnimationFrame(() => setTimeout(onSelect));
      }}
      className={clsx(MENU_ITEM_CLASS, isDanger && "text-bad")}
    >
      <Icon className="opacity-70" />
      {children}
    </Item>
  );
}
