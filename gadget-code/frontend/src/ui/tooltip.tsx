import { Slot } from "@radix-ui/react-slot";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { Chunk } from "../on-demand/chunk.ts";
import { useChunk } from "../on-demand/use-chunk.ts";
import type { ITooltipBubbleProps } from "./tooltip-bubble.tsx";

const DELAY_MS = 400;

export const tooltipChunk = new Chunk(() => import("./tooltip-bubble.tsx"));

export function Tooltip({ text, children }: { text: string; children: ReactElement }): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const timer = useRef(0);

  function show(control?: HTMLElement): void {
    clearTimeout(timer.current);
    setAnchor(control);
  }
  const hide = (): void => show();

  return (
    <>
      <Slot
        aria-description={text}
        onPointerEnter={({ currentTarget, pointerType }) => {
          if (pointerType !== "touch") timer.current = window.setTimeout(() => show(currentTarget), DELAY_MS);
        }}
        // Focus that a closing menu or dialog hands back after a click should not open it.
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && show(currentTarget)}
        onPointerLeave={hide}
        onPointerDown={hide}
        onClick={hide}
        onBlur={hide}
      >
        {children}
      </Slot>
      {anchor && <Bubble anchor={anchor} text={text} onClose={hide} />}
    </>
  );
}

function Bubble(props: ITooltipBubbleProps): ReactNode {
  const { module } = useChunk(tooltipChunk);
  return module && <module.TooltipBubble {...props} />;
}
