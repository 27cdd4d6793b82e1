import { type IChatSession, type ITotals, totalsOf } from "@gadget/api";
import type { ReactNode } from "react";
import { useStore } from "../storage/store.ts";
import type { SessionReader } from "../turns/session-reader.ts";
import { compactNumber } from "../ui/format.ts";

export function SessionStats({ session, reader }: { session: IChatSession; reader: SessionReader }): ReactNode {
  const { turns = [] } = useStore(reader.state);
  const unsettled = turns.filter(({ head }) => head.position > session.stats.throughPosition);
  const parts = [session.stats, ...unsettled.map(({ transcript }) => totalsOf(transcript))];
  const total = (name: keyof ITotals): number => parts.reduce((sum, part) => sum + part[name], 0);
  return (
    <>
      <dl className="grid grid-cols-3 divide-x">
        <Counter short="TC" name="Tool calls" count={total("toolCallCount")} />
        <Counter short="FO" name="File operations" count={total("fileOperationCount")} />
        <Counter short="SA" name="Subagents" count={total("subagentCount")} />
      </dl>
      <div className="px-4 py-3">
        <h3 className="caption mb-1">Tokens</h3>
        <dl>
          <Tokens name="Input" count={total("inputTokens")} />
          <Tokens name="Reasoning" count={total("thinkingTokenCount")} />
          <Tokens name="Output" count={total("responseTokens")} />
        </dl>
      </div>
    </>
  );
}

function Counter({ short, name, count }: { short: string; name: string; count: number }): ReactNode {
  return (
    <div title={name} className="py-3 text-center">
      <dt className="caption">{short}</dt>
      <dd className="font-medium text-lg tabular-nums">{compactNumber(count)}</dd>
    </div>
  );
}

function Tokens({ name, count }: { name: string; count: number }): ReactNode {
  return (
    <div title={`${name} tokens`} className="flex h-6 items-center justify-between">
      <dt className="text-ink-soft">{name}</dt>
      <dd className="tabular-nums">{compactNumber(count)}</dd>
    </div>
  );
}
