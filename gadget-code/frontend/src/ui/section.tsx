import type { ReactNode } from "react";

interface ISectionProps {
  title: string;
  lead?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A titled box on a page. */
export function Section({ title, lead, action, children }: ISectionProps): ReactNode {
  return (
    <section aria-label={title}>
      <div className="mb-2 flex items-center justify-between gap-4">
        <h2 className={lead ? "font-medium" : "caption"}>{title}</h2>
        {action}
      </div>
      {lead && <p className="-mt-1 mb-3 text-ink-faint">{lead}</p>}
      <div className="overflow-hidden rounded-lg border">{children}</div>
    </section>
  );
}
