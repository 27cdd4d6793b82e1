import type { ReactNode } from "react";

/** Control and format characters, odd spaces and blank glyphs. A space, a tab and a line feed show as themselves. */
const INVISIBLE = /((?![ \t\n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;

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
        U+{part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}
      </span>
    );
  });
  return <bdo dir="ltr">{parts}</bdo>;
}
