import type { ReactNode } from "react";

export function PanelHeader({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="flex h-11 shrink-0 items-center gap-1 pr-2 pl-4">
      <h2 className="flex-1 font-medium">{title}</h2>
      {children}
    </div>
  );
}
