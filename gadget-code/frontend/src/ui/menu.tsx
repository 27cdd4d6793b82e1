import { Content, Item, Label, Portal, Root, Trigger } from "@radix-ui/react-dropdown-menu";
import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

interface IMenuProps {
  trigger: ReactElement;
  heading?: string;
  children: ReactNode;
}

export function Menu({ trigger, heading, children }: IMenuProps): ReactNode {
  return (
    <Root modal={false}>
      <Trigger asChild>{trigger}</Trigger>
      <Portal>
        <Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="z-40 min-w-44 max-w-72 animate-appear rounded-lg border border-line-strong bg-raised p-1 shadow-float outline-none"
        >
          {heading && <Label className="truncate px-2 py-1.5 text-ink-faint text-xs">{heading}</Label>}
          {children}
        </Content>
      </Portal>
    </Root>
  );
}

interface IMenuItemProps {
  icon: LucideIcon;
  isDanger?: boolean;
  onSelect(): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, isDanger, onSelect, children }: IMenuItemProps): ReactNode {
  return (
    <Item
      // Once the menu has closed and given focus back, so that a dialog opened here returns focus to the trigger.
      onSelect={() => requestAnimationFrame(() => setTimeout(onSelect))}
      className={clsx(
        "flex h-7 cursor-pointer items-center gap-2 rounded px-2 outline-none data-highlighted:bg-hover max-sm:h-10",
        isDanger && "text-bad",
      )}
    >
      <Icon className="opacity-70" />
      {children}
    </Item>
  );
}
