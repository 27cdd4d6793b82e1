import { memo, type ReactNode } from "react";
import type { IToken } from "../highlighting/messages.ts";
import { Tokens, useTokens } from "../highlighting/tokens.tsx";
import { CopyButton } from "../ui/copy.tsx";

interface ICodeBlockProps {
  code: string;
  language: string;
  isLastLineWhole: boolean;
}

export function CodeBlock({ code, language, isLastLineWhole }: ICodeBlockProps): ReactNode {
  const tokens = useTokens(code, language, isLastLineWhole);
  const lines = code.split("\n").map((text, number) => ({ text, number }));
  return (
    <div className="rounded-lg border bg-panel">
      <div className="flex items-center justify-between pt-0.5 pr-0.5 pl-3 text-ink-faint text-xs">
        <span className="truncate">{language || "text"}</span>
        <CopyButton text={code} label="Copy code" />
      </div>
      <pre className="code overflow-x-auto px-3 pb-2.5">
        {lines.map(({ text, number }) => (
          <Line key={number} text={text} tokens={tokens[number]} />
        ))}
      </pre>
    </div>
  );
}

const Line = memo(function Line({ text, tokens }: { text: string; tokens: IToken[] | undefined }): ReactNode {
  // Colours arrive late, and half of a closing fence reads as code until it is whole. The text is what counts.
  const isCurrent = tokens?.map(({ content }) => content).join("") === text;
  return (
    <span className="block">
      {tokens && isCurrent ? <Tokens tokens={tokens} /> : text}
      {"\n"}
    </span>
  );
});
