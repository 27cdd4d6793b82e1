import type { IBriefFact } from "@gadget/api";
import type { ReactNode } from "react";
import { FactActions } from "./fact-actions.tsx";
import { useFacts } from "./queries.ts";

interface IRememberedProps {
  projectId: string;
  saved: IBriefFact;
  forgotten: IBriefFact | undefined;
  /** The call's own row. */
  children: ReactNode;
}

/** A fact that the agent saved, with what has become of it. */
export function Remembered({ projectId, saved, forgotten, children }: IRememberedProps): ReactNode {
  const { data, isFetching } = useFacts(saved.scope === "project" ? projectId : undefined);
  const fact = data?.find(({ _id }) => _id === saved._id);
  const remarks = [
    forgotten && `In place of: ${forgotten.text}`,
    fact && fact.text !== saved.text && `Since changed to: ${fact.text}`,
    data && !fact && !isFetching && "No longer saved",
  ];
  return (
    <div>
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1">{children}</div>
        {fact && <FactActions fact={fact} />}
      </div>
      {remarks.map(
        (remark) =>
          remark && (
            <p key={remark} className="wrap-anywhere pb-1 pl-6 text-ink-faint text-xs">
              {remark}
            </p>
          ),
      )}
    </div>
  );
}
