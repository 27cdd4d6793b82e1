import type { ReactNode } from "react";
import { useParams } from "react-router";
import { ChannelSettings } from "../channels/channel-settings.tsx";
import { BrowserSettings } from "../settings/browser-settings.tsx";
import { DroneSettings } from "../settings/drone-settings.tsx";
import { MemorySettings } from "../settings/memory-settings.tsx";
import { TokenSettings } from "../settings/token-settings.tsx";
import { Page, PageTabs } from "../ui/page.tsx";
import { PageNotFound } from "./not-found.tsx";

const TABS = [
  { id: "tokens", name: "Tokens", View: TokenSettings },
  { id: "drones", name: "Drones", View: DroneSettings },
  { id: "channels", name: "Channels", View: ChannelSettings },
  { id: "memory", name: "Memory", View: MemorySettings },
  { id: "browser", name: "This browser", View: BrowserSettings },
];

export function Settings(): ReactNode {
  const { tab } = useParams();
  const View = TABS.find(({ id }) => id === tab)?.View;
  if (!View) return <PageNotFound />;
  const tabs = TABS.map(({ id, name }) => ({ name, to: `/settings/${id}` }));
  return (
    <Page title="Settings" tabs={<PageTabs label="Settings" tabs={tabs} />}>
      <View />
    </Page>
  );
}
