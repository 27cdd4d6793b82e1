import { useEffect } from "react";
import { useSearchParams } from "react-router";
import { z } from "zod";
import { useServices } from "../service/services.ts";
import { PANELS, type PanelId } from "./panels.ts";
import { useIsWide } from "./wide-screen.ts";

/** "chat" has nothing beside it. */
export type TabId = PanelId | "chat" | "session";

const REMEMBERED_SESSIONS = 50;
const lastTabsSchema = z.array(z.tuple([z.string(), z.string()]));

function asTab(name: string | null | undefined): TabId | undefined {
  return ["chat", "session", ...Object.keys(PANELS)].includes(name ?? "") ? (name as TabId) : undefined;
}

/** The tab that the address names. Without one, a wide screen shows the one that this chat session last had. */
export function useOpenTab(sessionId: string): TabId {
  const { storage } = useServices();
  const named = asTab(useSearchParams()[0].get("panel"));
  const isWide = useIsWide();

  useEffect(() => {
    if (!named || !isWide) return;
    const others = (storage.read("tabs", lastTabsSchema) ?? []).filter(([id]) => id !== sessionId);
    storage.write("tabs", [[sessionId, named], ...others].slice(0, REMEMBERED_SESSIONS));
  }, [storage, sessionId, named, isWide]);

  if (named) return named;
  if (!isWide) return "chat";
  return asTab(new Map(storage.read("tabs", lastTabsSchema)).get(sessionId)) ?? "session";
}
