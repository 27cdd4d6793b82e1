import type { IChatSession } from "@gadget/api";
import { File, Square, SquareSlash } from "lucide-react";
import { EXPORTS, useExport } from "../export/use-export.ts";
import { useSuggestions } from "../prompts/use-suggestions.ts";
import { useOpenTurns } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { type IEntry, type IGroup, matching } from "./entries.ts";
import { entryOf } from "./general-groups.ts";
import { type IControls, SESSION_SHORTCUTS } from "./shortcuts.ts";

const SHOWN_FILES = 8;

export function useSessionCommands(session: IChatSession, query: string, controls: IControls): IGroup {
  const { api, drafts } = useServices();
  const stop = useAction((id: string) => api.stopTurn({ id }));
  const exportAs = useExport(session._id);
  const running = useOpenTurns().data?.find((turn) => turn.session === session._id && turn.status === "processing");
  const slashCommands = useSuggestions(session, query ? { kind: "command", query: "" } : undefined).items;

  function startPrompt(command: string): void {
    drafts.revise(session._id, { text: `${command} ${drafts.of(session._id).get().text}` });
    controls.focusPrompt();
  }

  const entries: IEntry[] = [
    ...SESSION_SHORTCUTS.map((shortcut) => entryOf(shortcut, controls)),
    ...(running ? [{ id: "stop", name: "Stop the turn", icon: Square, run: () => stop.mutate(running._id) }] : []),
    ...EXPORTS.map(({ format, name, icon }) => ({ id: format, name, icon, run: () => exportAs(format) })),
    ...slashCommands.map(({ text, detail }) => ({
      id: text,
      name: text,
      detail,
      icon: SquareSlash,
      run: () => startPrompt(text),
    })),
  ];
  return { title: "This chat session", entries: matching(entries, query) };
}

/** The drone does the matching. */
export function useFileGroup(session: IChatSession, query: string, controls: IControls): IGroup {
  const { items, problem, isLoading } = useSuggestions(session, query ? { kind: "file", query } : undefined);
  const entries = items
    .filter(({ kind }) => kind === "file")
    .slice(0, SHOWN_FILES)
    .map(({ label: name, detail }) => {
      const path = detail + name;
      return { id: path, name, detail, icon: File, run: () => controls.openPanel("files", { path }) };
    });
  return { title: "Files", entries, problem, isLoading };
}
