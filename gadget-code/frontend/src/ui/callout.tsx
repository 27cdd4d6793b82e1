import { messageOf } from "@gadget/api";
import clsx from "clsx";
import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  info: { Icon: Info, box: "bg-hover text-ink-soft", icon: "text-ink-faint" },
  warning: { Icon: TriangleAlert, box: "border-warn/25 bg-warn/8", icon: "text-warn" },
  error: { Icon: CircleAlert, box: "border-bad/25 bg-bad/8", icon: "text-bad" },
};

interface ICalloutProps {
  tone: keyof typeof TONES;
  action?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone, action, children }: ICalloutProps): ReactNode {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      role={tone === "error" ? "alert" : "note"}
      className={clsx(
        "flex flex-wrap items-center justify-end gap-x-3 gap-y-2 rounded-lg border px-3 py-2 text-left",
        box,
      )}
    >
      <div className="flex min-w-0 grow basis-56 gap-2.5">
        <Icon className={clsx("mt-0.75", icon)} />
        <div className="wrap-anywhere min-w-0 whitespace-pre-line">{children}</div>
      </div>
      {action}
    </div>
  );
}

export function ErrorCallout({ error }: { error: unknown }): ReactNode {
  return error ? <Callout tone="error">{messageOf(error)}</Callout> : null;
}
