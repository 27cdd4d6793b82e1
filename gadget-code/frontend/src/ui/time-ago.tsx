import { type ReactNode, useEffect, useState } from "react";
import { dateAndTime } from "./format.ts";

export function TimeAgo({ time }: { time: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={time} title={dateAndTime(time)} className="whitespace-nowrap">
      {describeAge(Math.floor((now - Date.parse(time)) / 60_000))}
    </time>
  );
}

/** The last column of a list's row. */
export function Age({ time }: { time: string }): ReactNode {
  return (
    <span className="w-17 shrink-0 text-right text-ink-faint text-xs">
      <TimeAgo time={time} />
    </span>
  );
}

function describeAge(minutes: number): string {
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return `${Math.floor(minutes / (24 * 60))} d ago`;
}
