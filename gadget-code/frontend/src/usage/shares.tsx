import type { BudgetUnit, IUsageShare } from "@gadget/api";
import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { Button } from "../ui/button.tsx";
import { compactNumber } from "../ui/format.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";
import { Section } from "../ui/section.tsx";
import { amountOf, costText } from "./amounts.ts";

const SHOWN_AT_FIRST = 8;

interface ISharesProps {
  kind: "Project" | "Model" | "User";
  shares: IUsageShare[];
  unit: BudgetUnit;
  /** Makes each name a link to this page, with another search. */
  searchOf?(id: string): string;
}

/** A bar chart that is also a table. */
export function Shares({ kind, shares, unit, searchOf }: ISharesProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const sorted = [...shares].sort((a, b) => amountOf(b, unit) - amountOf(a, unit));
  const most = (sorted[0] && amountOf(sorted[0], unit)) || 1;
  const toggle = shares.length > SHOWN_AT_FIRST && (
    <Button variant="quiet" size="small" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? "Show fewer" : `Show all ${shares.length}`}
    </Button>
  );
  return (
    <Section title={`By ${kind.toLowerCase()}`} action={toggle}>
      <table className="w-full table-fixed text-right tabular-nums">
        <thead>
          <tr className="caption h-8 *:font-medium">
            <th className="pl-4 text-left">{kind}</th>
            <th className="w-18">Tokens</th>
            <th className="w-26 pr-4">Cost</th>
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((share) => (
            <tr key={share.id} className="border-t">
              <th scope="row" className="py-2 pl-4 text-left font-normal">
                <Name share={share} search={searchOf?.(share.id)} />
                <ProgressBar percent={(100 * amountOf(share, unit)) / most} className="mt-1" />
              </th>
              <td>{compactNumber(amountOf(share, "tokens"))}</td>
              <td className={clsx("pr-4", share.cost === null && "text-ink-faint")}>{costText(share)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function Name({ share: { name, detail }, search }: { share: IUsageShare; search: string | undefined }): ReactNode {
  return (
    <p className="truncate" title={detail ? `${name} · ${detail}` : name}>
      {search === undefined ? (
        name
      ) : (
        <Link to={{ search }} className="font-medium text-brand-ink hover:underline">
          {name}
        </Link>
      )}{" "}
      <span className="ml-1 text-ink-faint text-xs">{detail}</span>
    </p>
  );
}
