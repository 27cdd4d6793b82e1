import type { ReactNode } from "react";
import { NavLink, Outlet } from "react-router";

const TAB =
  "-mb-px border-transparent border-b-2 px-0.5 py-2 font-medium text-ink-faint hover:text-ink aria-[current=page]:border-brand aria-[current=page]:text-ink";

export function Settings(): ReactNode {
  return (
    <div className="min-w-0 flex-1 overflow-y-auto [scrollbar-gutter:stable_both-edges] max-sm:[scrollbar-gutter:auto]">
      <div className="mx-auto flex max-w-3xl flex-col gap-8 px-6 py-12 max-sm:px-4 max-sm:py-6">
        <div>
          <h1 className="font-semibold text-xl tracking-tight">Settings</h1>
          <nav aria-label="Settings" className="mt-3 flex gap-5 border-b">
            <NavLink to="tokens" className={TAB}>
              Tokens
            </NavLink>
            <NavLink to="drones" className={TAB}>
              Drones
            </NavLink>
          </nav>
        </div>
        <Outlet />
      </div>
    </div>
  );
}
