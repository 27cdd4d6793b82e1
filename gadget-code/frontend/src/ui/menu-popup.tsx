import { Content, Item, Label, Portal, Root, Trigger } from "@radix-ui/react-dropdown-menu";
import { type ReactNode, useCallback, useRef, useState } from "react";
import { MenuItemContext } from "./menu-item-context.ts";
import { MENU_CLASS } from "./menu-looks.ts";
import { StandIn } from "./stand-in.tsx";

interface IMenuPopupProps {
  anchor: HTMLElement;
  heading?: string;
  align?: "start" | "end";
  onClose(): void;
  children: ReactNode;
}

export function MenuPopup({ anchor, heading, align = "end", onClose, children }: IMenuPopupProps): ReactNode {
  const [isByKeyboard] = useState(() => anchor.matches(":focus-visible"));
  const hasFocusLeft = useRef(false);
  const focusFirstItem = useCallback((menu: HTMLElement | null) => {
    requestAnimationFrame(() => menu?.querySelector<HTMLElement>("[role=menuitem]")?.focus());
  }, []);
  return (
    <Root open modal={false} onOpenChange={onClose}>
      <Trigger asChild>
        <StandIn anchor={anchor} />
      </Trigger>
      <Portal>
        <Content
          ref={isByKeyboard ? focusFirstItem : undefined}
          aria-labelledby={undefined}
          aria-label={anchor.ariaLabel ?? anchor.textContent}
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onInteractOutside={(event) => {
            // A click on the button closes the menu by itself.
            if (anchor.contains(event.target as Node)) event.preventDefault();
            else hasFocusLeft.current = true;
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (!hasFocusLeft.current) anchor.focus();
          }}
          className={MENU_CLASS}
        >
          {heading && <Label className="truncate px-2 py-1.5 text-ink-faint text-xs">{heading}</Label>}
          <MenuItemContext value={Item}>{children}</MenuItemContext>
        </Content>
      </Portal>
    </Root>
  );
}
