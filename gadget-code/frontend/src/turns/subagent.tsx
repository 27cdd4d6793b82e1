import type { IToolItem } from "@gadget/api";
import clsx from "clsx";
import { memo, type ReactNode, useState } from "react";
import { subagentStatusOf } from "../tool-calls/activity.ts";
import { CallLine } from "../tool-calls/tool-row.tsx";
import { FoldMark } from "../ui/marks.tsx";

interface IStatusProps {
  call: IToolItem;
  isLive: boolean;
  isAsking: boolean;
}

interface ISubagentProps extends IStatusProps {
  inspectedSeq: number | undefined;
  /** Its work, which is drawn only while it is unfolded. */
  children(): ReactNode;
}

export function Subagent({ call, isLive, isAsking, inspectedSeq, children }: ISubagentProps): ReactNode {
  // A link to one of its calls shows that call.
  const [isOpen, setIsOpen] = useState(() => Boolean(call.subagent?.items.some(({ seq }) => seq === inspectedSeq)));
  return (
    <div>
      <Heading call={call} isLive={isLive} isAsking={isAsking} isOpen={isOpen} setIsOpen={setIsOpen} />
      {isOpen && (
        <>
          <div className="mb-1 ml-1.5 border-l pl-4.25">{children()}</div>
          {call.result?.ok === false && <p className="wrap-anywhere pb-1 pl-6 text-bad">{call.result.response}</p>}
        </>
      )}
    </div>
  );
}

const Heading = memo(function Heading({
  call,
  isLive,
  isAsking,
  isOpen,
  setIsOpen,
}: IStatusProps & { isOpen: boolean; setIsOpen(isOpen: boolean): void }): ReactNode {
  return (
    <>
      <button type="button" aria-expanded={isOpen} className="step-row" onClick={() => setIsOpen(!isOpen)}>
        <CallLine call={call} isLive={isLive} />
        <FoldMark isOpen={isOpen} />
      </button>
      {!isOpen && (isLive || isAsking) && (
        <p className={clsx("truncate pb-1 pl-6 text-xs", isAsking ? "text-warn" : "text-ink-faint")}>
          {isAsking ? "Waiting for your approval" : subagentStatusOf(call)}
        </p>
      )}
    </>
  );
});
