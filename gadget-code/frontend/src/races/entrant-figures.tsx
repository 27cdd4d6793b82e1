import { costOf, dollarsText, type IChatSession, type IEntrant, totalsOf } from "@gadget/api";
import { type ReactNode, useEffect, useState } from "react";
import { findModel, useProviders } from "../providers/models.ts";
import { useDrones } from "../service/queries.ts";
import type { ITurn } from "../turns/session-reader.ts";
import { compactNumber, duration, NO_FIGURE, wholeNumber } from "../ui/format.ts";

export function EntrantFigures({
  transcript,
  entrant,
  session,
}: ITurn & { entrant: IEntrant; session: IChatSession }): ReactNode {
  const model = findModel(useProviders().data ?? [], { providerId: entrant.provider, selectedModel: entrant.llm });
  const assigned = useDrones().data?.find(({ _id }) => _id === session.drone);
  const { durationMs, inputTokens, thinkingTokenCount, responseTokens } = totalsOf(transcript);
  const outputTokens = thinkingTokenCount + responseTokens;
  const cost = entrant.result ? entrant.result.cost : model && costOf(model, { inputTokens, outputTokens });
  const drone = (transcript.drone ?? assigned)?.name;
  const handover = transcript.items.findLast((item) => item.kind === "handover");
  const { startedAt, end } = transcript;
  return (
    <dl className="grid grid-cols-[5fr_4fr_4fr_5fr] content-start gap-x-3 px-3 py-2.5 tabular-nums">
      <Figure name="Time">
        {startedAt === undefined ? (
          NO_FIGURE
        ) : end ? (
          duration(durationMs)
        ) : (
          <Elapsed since={startedAt} atLeast={durationMs} />
        )}
      </Figure>
      <Figure name="Tokens" title={`${wholeNumber(inputTokens)} in, ${wholeNumber(outputTokens)} out`}>
        {compactNumber(inputTokens + outputTokens)}
      </Figure>
      <Figure name="Cost" title={cost === undefined ? "This model has no price" : undefined}>
        {cost === undefined ? NO_FIGURE : dollarsText(cost)}
      </Figure>
      <Figure name="Drone" title={drone}>
        {drone ?? NO_FIGURE}
      </Figure>
      {handover && (
        <div className="col-span-4 mt-1.5 text-ink-faint text-xs">
          <dt className="inline">Taken over from</dt> <dd className="wrap-anywhere inline">{handover.from.name}</dd>
        </div>
      )}
    </dl>
  );
}

function Figure({ name, title, children }: { name: string; title?: string; children: ReactNode }): ReactNode {
  return (
    <div title={title} className="min-w-0">
      <dt className="caption">{name}</dt>
      <dd className="truncate">{children}</dd>
    </div>
  );
}

/** `since` is by the drone's clock, which may be ahead of this one. */
function Elapsed({ since, atLeast }: { since: number; atLeast: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return duration(Math.max(now - since, atLeast));
}
