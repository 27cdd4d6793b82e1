import { Content, Portal, Provider, Root, Trigger } from "@radix-ui/react-tooltip";
import { type ReactNode, useEffect } from "react";
import { StandIn } from "./stand-in.tsx";

export interface ITooltipBubbleProps {
  anchor: HTMLElement;
  text: string;
  onClose(): void;
}

export function TooltipBubble({ anchor, text, onClose }: ITooltipBubbleProps): ReactNode {
  useEffect(() => {
    const onScroll = ({ target }: Event): unknown => (target as Node).contains(anchor) && onClose();
    window.addEventListener("scroll", onScroll, true);
    return () => window.removeEventListener("scroll", onScroll, true);
  }, [anchor, onClose]);
  return (
    <Provider disableHoverableContent>
      <Root open onOpenChange={onClose}>
        <Trigger asChild>
          <StandIn anchor={anchor} />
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
    </Provider>
  );
}
