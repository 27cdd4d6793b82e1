import { useEffect } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";

/** A port, or else a service, whose port may change with each run. */
type Choice = Partial<Record<"port" | "service" | "path", string>>;

const lastChoices = new Map<string, Choice>();

/** What the address names or, when the tab is opened plainly, what this chat session showed last. */
export function useChoice(sessionId: string): [Choice, (choice: Choice) => void] {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  const { port, service, path } = Object.fromEntries(search);

  useEffect(() => {
    if (port || service) lastChoices.set(sessionId, { port, service, path });
  }, [sessionId, port, service, path]);

  return [
    port || service ? { port, service, path } : (lastChoices.get(sessionId) ?? {}),
    (choice) => navigate(panelSearch("preview", choice), { replace: true }),
  ];
}
