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
      <div className="mb-2.5">
        <div className="flex min-h-6 items-center justify-between gap-4">
          <h2 className="wrap-anywhere min-w-0 font-medium">{title}</h2>
          {action}
        </div>
        {lead && <p className="mt-0.5 max-w-2xl text-ink-faint">{lead}</p>}
      </div>
      <div className="overflow-hidden rounded-lg border">{children}</div>
    </section>
  );
}
