import clsx from "clsx";
import { type ReactNode, useMemo, useState } from "react";
import { MarkedCode } from "../highlighting/marked-code.tsx";
import type { IToken } from "../highlighting/messages.ts";
import { useTokens } from "../highlighting/tokens.tsx";
import { Button } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import { type IDiffLine, parseDiff } from "./diff-lines.ts";

const PAGE_LINES = 500;

const LOOKS = {
  context: { row: "", sign: "", mark: "" },
  added: { row: "bg-good/10", sign: "before:text-good before:content-['+']", mark: "bg-good/25" },
  removed: { row: "bg-bad/10", sign: "before:text-bad before:content-['−']", mark: "bg-bad/25" },
};

export function DiffView({ diff, path }: { diff: string; path: string }): ReactNode {
  const all = useMemo(() => parseDiff(diff), [diff]);
  const [limit, setLimit] = useState(PAGE_LINES);
  const lines = all.slice(0, limit);
  const code = lines.map(({ kind, text }) => (kind === "hunk" ? "" : text)).join("\n");
  const tokens = useTokens(code, path.split(/[./]/).at(-1) ?? "", true);
  return (
    <div className="code">
      {lines.map((line) => (
        <DiffRow key={line.index} line={line} tokens={tokens[line.index]} />
      ))}
      {all.length > limit && (
        <Button variant="quiet" className="w-full font-sans" onClick={() => setLimit(limit + PAGE_LINES)}>
          Show more ({countOf(all.length - limit, "line")} left)
        </Button>
      )}
    </div>
  );
}

function DiffRow({ line, tokens }: { line: IDiffLine; tokens: IToken[] | undefined }): ReactNode {
  if (line.kind === "hunk") return <div className="truncate bg-hover px-3 py-0.5 text-ink-faint">{line.text}</div>;
  const look = LOOKS[line.kind];
  return (
    <div className={clsx("flex", look.row)}>
      <span className="w-9 shrink-0 select-none text-right text-ink-faint max-sm:hidden">{line.oldNumber}</span>
      <span className="w-9 shrink-0 select-none text-right text-ink-faint">{line.newNumber}</span>
      <span className={clsx("w-6 shrink-0 text-center", look.sign)} />
      <span className="wrap-anywhere min-h-5 min-w-0 whitespace-pre-wrap pr-3">
        <MarkedCode text={line.text} tokens={tokens} marks={line.marks} markClass={look.mark} />
      </span>
    </div>
  );
}
