import type { ReactNode } from "react";
import { NavLink, useParams } from "react-router";
import { ChannelSettings } from "../channels/channel-settings.tsx";
import { memoryPath } from "../service/addresses.ts";
import { BrowserSettings } from "../settings/browser-settings.tsx";
import { DroneSettings } from "../settings/drone-settings.tsx";
import { TokenSettings } from "../settings/token-settings.tsx";
import { PAGE_TAB } from "../ui/page-tab.ts";
import { PageNotFound } from "./not-found.tsx";

const TABS = [
  { id: "tokens", name: "Tokens", View: TokenSettings },
  { id: "drones", name: "Drones", View: DroneSettings },
  { id: "channels", name: "Channels", View: ChannelSettings },
  { id: "browser", name: "This browser", View: BrowserSettings },
];

export function Settings(): ReactNode {
  const { tab } = useParams();
  const View = TABS.find(({ id }) => id === tab)?.View;
  if (!View) return <PageNotFound />;
  return (
    <div className="min-w-0 flex-1 overflow-y-auto [scrollbar-gutter:stable_both-edges] max-sm:[scrollbar-gutter:auto]">
      <div className="mx-auto flex max-w-3xl flex-col gap-8 px-6 py-12 max-sm:px-4 max-sm:py-6">
        <div>
          <h1 className="font-semibold text-xl tracking-tight">Settings</h1>
          <nav
            aria-label="Settings"
            className="mt-3 flex gap-5 whitespace-nowrap border-b max-sm:justify-between max-sm:gap-1"
          >
            {TABS.map(({ id, name }) => (
              <NavLink key={id} to={`/settings/${id}`} className={PAGE_TAB}>
                {name}
              </NavLink>
            ))}
            <NavLink to={memoryPath()} className={PAGE_TAB}>
              Memory
            </NavLink>
          </nav>
        </div>
        <View />
      </div>
    </div>
  );
}
