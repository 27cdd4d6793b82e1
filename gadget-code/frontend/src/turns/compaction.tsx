import { compactionFocusOf, type ICompactionItem } from "@gadget/api";
import { FoldVertical } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { Markdown } from "../markdown/markdown.tsx";
import { compactNumber } from "../ui/format.ts";
import { FoldMark } from "../ui/marks.tsx";

export function isCompaction(prompt: string): boolean {
  return compactionFocusOf(prompt) !== undefined;
}

export const Compaction = memo(function Compaction({ compaction }: { compaction: ICompactionItem }): ReactNode {
  const { summary, tokensBefore, tokensAfter } = compaction;
  const [isOpen, setIsOpen] = useState(false);
  const line = (
    <>
      <FoldVertical className="mr-1 text-ink-faint" />
      <span className="truncate text-ink-soft">{summary ? "Compacted the context" : "Trimmed old tool output"}</span>{" "}
      <span className="shrink-0 text-ink-faint tabular-nums">
        · {compactNumber(tokensBefore)} → {compactNumber(tokensAfter)} tokens
      </span>
    </>
  );
  if (!summary) return <p className="step-row hover:bg-transparent">{line}</p>;
  return (
    <div>
      <button type="button" aria-expanded={isOpen} className="step-row" onClick={() => setIsOpen(!isOpen)}>
        {line}
        <FoldMark isOpen={isOpen} />
      </button>
      {isOpen && (
        <div className="my-1 ml-1.5 border-l pl-4.25">
          <Markdown text={summary} isStreaming={false} />
        </div>
      )}
    </div>
  );
});
