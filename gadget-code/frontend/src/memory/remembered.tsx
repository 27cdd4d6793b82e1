import type { IFactChange } from "@gadget/api";
import { Brain } from "lucide-react";
import type { ReactNode } from "react";
import { FactActions } from "./fact-actions.tsx";
import { useFacts } from "./queries.ts";

interface IRememberedProps {
  projectId: string;
  change: IFactChange;
}

/** What the agent saved or forgot, and what has become of it. It is never cut short, so no part can hide. */
export function Remembered({ projectId, change: { saved, forgotten } }: IRememberedProps): ReactNode {
  const subject = saved ?? forgotten;
  const { data, isFetching } = useFacts(subject?.scope === "user" ? undefined : projectId);
  const fact = data?.find(({ _id }) => _id === saved?._id);
  const remarks = [
    saved && forgotten && `In place of: ${forgotten.text}`,
    fact && fact.text !== saved?.text && `Since changed to: ${fact.text}`,
    saved && data && !fact && !isFetching && "No longer saved",
  ].filter((remark) => typeof remark === "string");
  return (
    <div className="flex items-start gap-2.5">
      <Brain className="mt-1.75 text-ink-faint max-sm:mt-2.75" />
      <div className="wrap-anywhere min-w-0 flex-1 py-1 max-sm:pt-2">
        <p>
          <span className="text-ink-soft">{saved ? "Remembered:" : "Forgot:"}</span> <bdi>{subject?.text}</bdi>
          {subject?.scope === "user" && <span className="whitespace-nowrap text-ink-faint"> · all projects</span>}
        </p>
        {remarks.map((remark) => (
          <p key={remark} className="mt-0.5 text-ink-faint text-xs">
            {remark}
          </p>
        ))}
      </div>
      {fact && <FactActions fact={fact} />}
    </div>
  );
}
