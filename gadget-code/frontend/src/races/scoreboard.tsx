import { dollarsText, type IScore } from "@gadget/api";
import type { ReactNode } from "react";
import { useProviders } from "../providers/models.ts";
import { compactNumber, countOf, duration, NO_FIGURE } from "../ui/format.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";
import { useScoreboard } from "./queries.ts";

const COLUMNS: Record<string, (score: IScore) => ReactNode> = {
  Passed: (score) => (score.judged > 0 ? <Passes score={score} /> : NO_FIGURE),
  Runs: ({ runs }) => runs,
  Kept: ({ kept }) => kept,
  Time: ({ medianDurationMs }) => (medianDurationMs === undefined ? NO_FIGURE : duration(medianDurationMs)),
  Tokens: ({ medianTokens }) => (medianTokens === undefined ? NO_FIGURE : compactNumber(Math.round(medianTokens))),
  Cost: ({ medianCost }) => (medianCost === undefined ? NO_FIGURE : dollarsText(medianCost)),
};

export function Scoreboard({ projectId }: { projectId: string }): ReactNode {
  return (
    <Section title="Scoreboard">
      <Loaded query={useScoreboard(projectId)}>
        {({ scores, raceCount }) =>
          scores.length === 0 ? (
            <p className="px-4 py-2.5 text-ink-faint">Scores appear when the first entrant ends.</p>
          ) : (
            <>
              <Scores scores={scores} />
              <p className="border-t px-4 py-2.5 text-ink-faint text-xs">
                The first turns of {countOf(raceCount, "race")}. Time, tokens and cost are medians of finished runs.{" "}
                {scores.some(({ judged }) => judged > 0)
                  ? "A stopped run neither passes nor fails."
                  : "No check has run in them. Give the project a check command to see which models pass."}
              </p>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

/** On a phone each row is a block, and each figure carries its own name. */
function Scores({ scores }: { scores: IScore[] }): ReactNode {
  const providers = useProviders().data;
  return (
    <table className="w-full tabular-nums max-sm:block">
      <thead className="border-b max-sm:sr-only">
        <tr className="*:px-4 *:py-2 *:text-right *:first:text-left">
          {["Model", ...Object.keys(COLUMNS)].map((name) => (
            <th key={name} scope="col" className="caption">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y max-sm:block">
        {scores.map((score) => (
          <tr
            key={`${score.provider} ${score.llm}`}
            className="grid-cols-3 gap-2 max-sm:grid max-sm:px-4 max-sm:py-3 sm:*:px-4 sm:*:py-2"
          >
            <th scope="row" className="wrap-anywhere col-span-3 text-left font-medium">
              {score.llm}{" "}
              <span className="font-normal text-ink-faint text-xs">
                {providers?.find(({ _id }) => _id === score.provider)?.name}
              </span>
            </th>
            {Object.entries(COLUMNS).map(([name, cellOf]) => (
              <td key={name} className="sm:whitespace-nowrap sm:text-right">
                <span aria-hidden className="caption block sm:hidden">
                  {name}
                </span>
                {cellOf(score)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Passes({ score: { passed, judged, passedWithChangedTests } }: { score: IScore }): ReactNode {
  return (
    <>
      <div className="inline-flex items-center gap-2.5">
        <ProgressBar percent={(100 * passed) / judged} tone="good" className="w-14 max-sm:hidden" />
        {passed} of {judged}
      </div>
      {passedWithChangedTests > 0 && (
        <span className="block text-warn text-xs">{passedWithChangedTests} with changed tests</span>
      )}
    </>
  );
}
