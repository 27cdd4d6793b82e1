import { type ComponentProps, type ReactNode, useState } from "react";
import { createPortal } from "react-dom";

/** Lies over a control, for a popup that was loaded after it to hang from. The control itself is never remounted. */
export function StandIn({ anchor, ref }: { anchor: HTMLElement } & Pick<ComponentProps<"span">, "ref">): ReactNode {
  const [{ top, left, width, height }] = useState(() => anchor.getBoundingClientRect());
  return createPortal(
    <span ref={ref} className="pointer-events-none fixed" style={{ top, left, width, height }} />,
    document.body,
  );
}
