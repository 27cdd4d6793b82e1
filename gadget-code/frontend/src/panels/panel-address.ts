import { useSearchParams } from "react-router";

/**
 * Gives the search part of an address that opens a panel with these parameters of its own, such as `{ path }`. The
 * branch on screen stays.
 */
export function usePanelSearch(): (panel: string, parameters?: Record<string, string>) => string {
  const [search] = useSearchParams();
  const leaf = search.get("leaf");
  return (panel, parameters) => `?${new URLSearchParams({ ...(leaf && { leaf }), panel, ...parameters })}`;
}
