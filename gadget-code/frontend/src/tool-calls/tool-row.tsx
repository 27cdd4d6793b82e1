import type { IToolItem } from "@gadget/api";
import { summarizeCall } from "@gadget/api";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { Link } from "react-router";
import { Spinner } from "../ui/button.tsx";
import { LineCounts } from "../ui/marks.tsx";
import { VisibleText } from "../ui/visible-text.tsx";
import { iconOfTool } from "./icons.ts";
import { useCallSearch } from "./inspected-call.ts";

interface ICallLineProps {
  call: IToolItem;
  isLive: boolean;
  isDenied?: boolean;
}

interface IToolRowProps extends ICallLineProps {
  turnId: string;
  isInspected: boolean;
}

export const ToolRow = memo(function ToolRow({ turnId, isInspected, ...line }: IToolRowProps): ReactNode {
  const callSearch = useCallSearch();
  return (
    <Link
      to={{ search: callSearch(isInspected ? undefined : { turnId, seq: line.call.seq }) }}
      aria-current={isInspected}
      className="step-row aria-[current=true]:bg-brand/15"
    >
      <CallLine {...line} />
    </Link>
  );
});

/** The spaces between the parts are for screen readers and for copying; the layout ignores them. */
export function CallLine({ call, isLive, isDenied }: ICallLineProps): ReactNode {
  const Icon = iconOfTool(call.name);
  const { verb, subject, isProse, ...ending } = summarizeCall(call, isLive);
  const { facts, isFailed } = isDenied ? { facts: ["not run"], isFailed: false } : ending;
  const details = call.result?.details;
  return (
    <>
      <span className={clsx("mr-1", isLive ? "text-brand-ink" : isFailed ? "text-bad" : "text-ink-faint")}>
        {isLive ? <Spinner /> : <Icon />}
      </span>
      <span className="shrink-0 text-ink-soft">{verb}</span>{" "}
      {subject && (
        <span className={clsx("truncate", !isProse && "code")}>
          {isProse ? subject : <VisibleText text={subject} />}
        </span>
      )}
      {details?.kind === "change" && (
        <>
          {" "}
          <LineCounts {...details} />
        </>
      )}
      {facts.map((fact, index) => (
        <span key={fact} className="shrink-0 text-ink-faint">
          {" · "}
          <span className={clsx(isFailed && index === facts.length - 1 && "text-bad")}>{fact}</span>
        </span>
      ))}
    </>
  );
}
