import { Content, Portal, Root, Trigger } from "@radix-ui/react-tooltip";
import type { ReactElement, ReactNode } from "react";

export function Tooltip({ text, children }: { text: string; children: ReactElement }): ReactNode {
  return (
    <Root disableHoverableContent>
      {/* Focus that a closing menu or dialog hands back after a click should not open it. */}
      <Trigger asChild onFocus={(event) => event.currentTarget.matches(":focus-visible") || event.preventDefault()}>
        {children}
      </Trigger>
      <Portal>
        <Content
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-w-72 animate-appear rounded-md border border-line-strong bg-raised px-2 py-1 text-ink-soft text-xs shadow-float"
        >
          {text}
        </Content>
      </Portal>
    </Root>
  );
}
