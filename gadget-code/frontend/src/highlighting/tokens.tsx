import { type ReactNode, useEffect, useRef, useState } from "react";
import { useServices } from "../service/services.ts";
import type { IHighlightedBlock } from "./highlighter.ts";
import type { IToken } from "./messages.ts";

/** The coloured lines of code that only grows, as far as they are ready. Each whole line is highlighted once. */
export function useTokens(code: string, language: string, isLastLineWhole: boolean): IToken[][] {
  const { highlighter } = useServices();
  const [lines, setLines] = useState<IToken[][]>([]);
  const progress = useRef<{ block: IHighlightedBlock; sentLength: number }>(undefined);

  useEffect(() => {
    if (language === "") return;
    const block = highlighter.open(language, (more) => setLines((before) => [...before, ...more]));
    progress.current = { block, sentLength: 0 };
    return () => {
      block.close();
      progress.current = undefined;
      setLines([]);
    };
  }, [highlighter, language]);

  useEffect(() => {
    const end = isLastLineWhole ? code.length : code.lastIndexOf("\n");
    if (language === "" || !progress.current || end < progress.current.sentLength) return;
    progress.current.block.append(code.slice(progress.current.sentLength, end));
    progress.current.sentLength = end + 1;
  }, [code, language, isLastLineWhole]);

  return lines;
}

export function Tokens({ tokens }: { tokens: IToken[] }): ReactNode {
  return tokens.map(({ offset, content, color }) => (
    <span key={offset} style={{ color }}>
      {content}
    </span>
  ));
}

export function sliceTokens(tokens: IToken[], from: number, to: number): IToken[] {
  return tokens
    .map((token) => ({
      ...token,
      content: token.content.slice(Math.max(0, from - token.offset), Math.max(0, to - token.offset)),
    }))
    .filter(({ content }) => content !== "");
}
