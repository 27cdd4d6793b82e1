import type { IToolItem } from "@gadget/api";
import type { ReactNode } from "react";
import { VisibleText } from "../ui/visible-text.tsx";
import { argumentsOf } from "./summary.ts";

export function Arguments({ call }: { call: IToolItem }): ReactNode {
  const values = argumentsOf(call);
  if (!values) {
    return (
      <div className="divide-y">
        <Remark>The model did not write a valid JSON object.</Remark>
        <PlainText>{call.parameters}</PlainText>
      </div>
    );
  }
  const entries = Object.entries(values);
  if (entries.length === 0) return <Remark>None.</Remark>;
  return (
    <dl className="divide-y">
      {entries.map(([name, value]) => (
        <div key={name} className="flex max-sm:flex-col">
          <dt className="code wrap-anywhere shrink-0 px-3 pt-2 text-ink-faint sm:w-22 sm:pr-0">{name}</dt>
          <dd className="min-w-0 flex-1">
            <PlainText>
              <VisibleText text={typeof value === "string" ? value : JSON.stringify(value, null, 2)} />
            </PlainText>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function PlainText({ children }: { children: ReactNode }): ReactNode {
  return (
    <pre className="code wrap-anywhere max-h-[50dvh] overflow-y-auto whitespace-pre-wrap px-3 py-2 text-ink-soft">
      {children}
    </pre>
  );
}

export function Remark({ children }: { children: ReactNode }): ReactNode {
  return <p className="px-3 py-2 text-ink-faint">{children}</p>;
}
