import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { VisibleText } from "../ui/visible-text.tsx";
import type { IToken } from "./messages.ts";
import { sliceTokens } from "./tokens.tsx";
import type { Mark } from "./word-marks.ts";

interface IMarkedCodeProps {
  text: string;
  tokens: IToken[] | undefined;
  marks: Mark[];
  markClass: string;
}

/** One line of a diff, in its colours, with the words that changed. */
export function MarkedCode({
  text,
  tokens = [{ offset: 0, content: text }],
  marks,
  markClass,
}: IMarkedCodeProps): ReactNode {
  const coloured = (from: number, to: number): ReactNode =>
    sliceTokens(tokens, from, to).map(({ offset, content, color }) => (
      <span key={offset} style={{ color }}>
        <VisibleText text={content} />
      </span>
    ));
  // The highlighter drops a carriage return at the end of a line.
  const colouredLength = tokens.reduce((length, { content }) => length + content.length, 0);
  const tailStart = marks.at(-1)?.[1] ?? 0;
  const uncoloured = text.slice(Math.max(tailStart, colouredLength));
  return (
    <>
      {marks.map(([from, to], index) => (
        <Fragment key={from}>
          {coloured(marks[index - 1]?.[1] ?? 0, from)}
          <mark className={clsx("rounded-xs text-ink", markClass)}>
            <VisibleText text={text.slice(from, to)} />
          </mark>
        </Fragment>
      ))}
      {coloured(tailStart, text.length)}
      {uncoloured && <VisibleText text={uncoloured} />}
    </>
  );
}
