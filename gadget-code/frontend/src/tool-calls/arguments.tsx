import { argumentsOf } from "@gadget/api";
import clsx from "clsx";
import type { ReactNode } from "react";
import { VisibleText } from "../ui/visible-text.tsx";

interface IArgumentsProps {
  parameters: string;
  /** For a person who must approve them: a scrolling box could hide a value's end. */
  isWhole?: boolean;
}

export function Arguments({ parameters, isWhole }: IArgumentsProps): ReactNode {
  const values = argumentsOf(parameters);
  if (!values) {
    return (
      <div className="divide-y">
        <Remark>The model did not write a valid JSON object.</Remark>
        <PlainText isWhole={isWhole}>{parameters}</PlainText>
      </div>
    );
  }
  const entries = Object.entries(values);
  if (entries.length === 0) return <Remark>No arguments.</Remark>;
  return (
    <dl className="divide-y">
      {entries.map(([name, value]) => (
        <div key={name} className="flex max-sm:flex-col">
          <dt className="code wrap-anywhere shrink-0 px-3 pt-2 text-ink-faint sm:w-22 sm:pr-0">{name}</dt>
          <dd className="min-w-0 flex-1">
            <PlainText isWhole={isWhole}>
              <VisibleText text={typeof value === "string" ? value : JSON.stringify(value, null, 2)} />
            </PlainText>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function PlainText({ isWhole, children }: { isWhole?: boolean; children: ReactNode }): ReactNode {
  return (
    <pre
      className={clsx(
        "code wrap-anywhere whitespace-pre-wrap px-3 py-2 text-ink-soft",
        !isWhole && "max-h-[50dvh] overflow-y-auto",
      )}
    >
      {children}
    </pre>
  );
}

export function Remark({ children }: { children: ReactNode }): ReactNode {
  return <p className="px-3 py-2 text-ink-faint">{children}</p>;
}
