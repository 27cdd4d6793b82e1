import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { z } from "zod";
import { useServices } from "../service/services.ts";

/** Shares of the window's width, in percent. */
const [NARROWEST, USUAL, WIDEST] = [25, 58, 75];
const KEY_STEPS: Record<string, number> = { ArrowLeft: 2, ArrowRight: -2, Home: -100, End: 100 };

/** Beside the chat on a wide screen, with an edge to drag; over it on a narrow one. */
export function ResizablePane({ children }: { children: ReactNode }): ReactNode {
  const { storage } = useServices();
  const [share, setShare] = useState(() => storage.read("panel-width", z.number()) ?? USUAL);

  function resize(wanted: number): void {
    const allowed = Math.min(WIDEST, Math.max(NARROWEST, wanted));
    setShare(allowed);
    storage.write("panel-width", allowed);
  }

  function drag({ currentTarget, pointerId, clientX }: PointerEvent): void {
    if (currentTarget.hasPointerCapture(pointerId)) resize(100 * (1 - clientX / window.innerWidth));
  }

  function step({ key }: KeyboardEvent): void {
    if (KEY_STEPS[key]) resize(share + KEY_STEPS[key]);
  }

  return (
    <div
      style={{ "--share": `${share}%` } as CSSProperties}
      className="relative flex min-w-0 flex-1 bg-panel lg:w-(--share) lg:min-w-95 lg:max-w-[calc(100%-22rem)] lg:flex-none lg:border-l"
    >
      <hr
        aria-label="Panel width"
        aria-orientation="vertical"
        aria-valuenow={Math.round(share)}
        aria-valuemin={NARROWEST}
        aria-valuemax={WIDEST}
        tabIndex={0}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={drag}
        onDoubleClick={() => resize(USUAL)}
        onKeyDown={step}
        className="absolute inset-y-0 -left-0.5 z-20 h-auto w-1.5 cursor-col-resize touch-none select-none border-0 outline-0 transition hover:bg-brand/60 focus-visible:bg-brand active:bg-brand max-lg:hidden"
      />
      {children}
    </div>
  );
}
