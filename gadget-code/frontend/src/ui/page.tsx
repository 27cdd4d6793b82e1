import type { ReactNode } from "react";
import { NavLink, type To } from "react-router";

interface IPageProps {
  title: string;
  actions?: ReactNode;
  tabs?: ReactNode;
  children: ReactNode;
}

/** A heading over a column of sections. */
export function Page({ title, actions, tabs, children }: IPageProps): ReactNode {
  return (
    <div className="min-w-0 flex-auto overflow-y-auto sm:[scrollbar-gutter:stable_both-edges]">
      <div className="mx-auto flex max-w-4xl flex-col gap-8 px-6 py-10 max-sm:gap-6 max-sm:p-4">
        <div>
          <div className="flex min-h-8 items-center gap-2 max-sm:min-h-10">
            <h1 className="wrap-anywhere min-w-0 flex-1 font-semibold text-xl tracking-tight">{title}</h1>
            {actions}
          </div>
          {tabs}
        </div>
        {children}
      </div>
    </div>
  );
}

interface IPageTab {
  name: string;
  to: To;
  /** It is not the current one at an address below its own. */
  end?: boolean;
}

export function PageTabs({ label, tabs }: { label: string; tabs: IPageTab[] }): ReactNode {
  return (
    <nav
      aria-label={label}
      className="mt-2 flex gap-x-[min(1.25rem,4%)] overflow-x-auto whitespace-nowrap shadow-[inset_0_-1px_var(--color-line)]"
    >
      {tabs.map(({ name, ...link }) => (
        <NavLink
          key={name}
          {...link}
          className="border-transparent border-b-2 py-2 font-medium text-ink-faint -outline-offset-2 hover:text-ink aria-[current=page]:border-brand aria-[current=page]:text-ink"
        >
          {name}
        </NavLink>
      ))}
    </nav>
  );
}
