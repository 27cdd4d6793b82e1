import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useNavigate } from "react-router";
import { overlayOnDemand } from "../on-demand/on-demand.tsx";
import { usePanelSearch } from "../panels/panel-address.ts";
import { usePlace } from "../shell/place.ts";
import { GENERAL_SHORTCUTS, type IControls, isPressed, PALETTE_SHORTCUT, SESSION_SHORTCUTS } from "./shortcuts.ts";

export const Palette = overlayOnDemand(async () => (await import("./palette.tsx")).Palette);
const ShortcutHelp = overlayOnDemand(async () => (await import("./shortcut-help.tsx")).ShortcutHelp);
const NewChat = overlayOnDemand(async () => (await import("./new-chat.tsx")).NewChat);

type Overlay = { kind: "palette" | "help" | "pickProject" } | { kind: "newChat"; projectId: string };

/** Listens for the shortcuts. `overlay` is the dialog that one of them has opened, if any. */
export function useControls(): { controls: IControls; overlay: ReactNode } {
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  const place = usePlace();
  const [open, setOpen] = useState<Overlay>();
  const onClose = (): void => setOpen(undefined);

  const controls: IControls = {
    show: (kind) => setOpen({ kind }),
    newChatSession: (projectId = place.projectId) =>
      setOpen(projectId ? { kind: "newChat", projectId } : { kind: "pickProject" }),
    openPanel: (panel, parameters) => navigate({ search: panelSearch(panel, parameters) }),
    focusPrompt() {
      const prompt = document.querySelector<HTMLElement>("textarea[aria-label=Prompt]");
      prompt?.focus();
      // On a narrow screen a panel covers it.
      if (document.activeElement !== prompt) controls.openPanel("chat");
    },
  };

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // A terminal or an editor that has a use for the key has had it first.
    if (event.defaultPrevented || event.isComposing) return;
    const offered = [...GENERAL_SHORTCUTS, ...(place.sessionId ? SESSION_SHORTCUTS : [])];
    const shortcut = offered.find((each) => isPressed(each, event));
    if (!shortcut) return;
    event.preventDefault();
    if (event.repeat) return;
    if (shortcut === PALETTE_SHORTCUT && open?.kind === "palette") onClose();
    else if (!document.querySelector("dialog:modal")) shortcut.run(controls);
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);

  function overlayOf(overlay: Overlay): ReactNode {
    if (overlay.kind === "help") return <ShortcutHelp onClose={onClose} />;
    if (overlay.kind === "newChat") return <NewChat projectId={overlay.projectId} onClose={onClose} />;
    return <Palette controls={controls} isPickingProject={overlay.kind === "pickProject"} onClose={onClose} />;
  }
  return { controls, overlay: open && overlayOf(open) };
}
