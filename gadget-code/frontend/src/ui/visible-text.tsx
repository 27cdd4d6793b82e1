import { codePointOf, INVISIBLE } from "@gadget/api";
import type { ReactNode } from "react";

/**
 * Text as a program will read it: each character that would not show is named, and nothing is drawn out of order,
 * which right-to-left letters would otherwise do to their neighbours.
 */
export function VisibleText({ text }: { text: string }): ReactNode {
  let offset = 0;
  const parts = text.split(INVISIBLE).map((part, index) => {
    offset += part.length;
    if (index % 2 === 0) return part;
    return (
      <span key={offset} title="An invisible character" className="mx-px rounded-xs bg-warn/20 px-0.5 text-warn">
        {codePointOf(part)}
      </span>
    );
  });
  return <bdo dir="ltr">{parts}</bdo>;
}
