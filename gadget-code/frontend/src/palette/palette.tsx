import type { IChatSession } from "@gadget/api";
import clsx from "clsx";
import { Command } from "cmdk";
import { Search, X } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useServices } from "../service/services.ts";
import { usePlace } from "../shell/place.ts";
import { Button } from "../ui/button.tsx";
import type { IEntry, IGroup } from "./entries.ts";
import { useGeneralGroups, useProjectGroup } from "./general-groups.ts";
import { KeyCaps } from "./key-caps.tsx";
import { usePastChatsGroup } from "./past-chats-group.tsx";
import { useFileGroup, useSessionCommands } from "./session-groups.ts";
import type { IControls } from "./shortcuts.ts";

interface IPaletteProps {
  controls: IControls;
  /** For a new chat session. */
  isPickingProject: boolean;
  onClose(): void;
}

interface IResultsProps {
  query: string;
  controls: IControls;
  onPick(entry: IEntry): void;
}

export function Palette({ controls, isPickingProject, onClose }: IPaletteProps): ReactNode {
  const { queryClient } = useServices();
  const session = queryClient.getQueryData<IChatSession>(["session", usePlace().sessionId]);
  const [typed, setTyped] = useState("");
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  function onPick(entry: IEntry): void {
    // Closing gives the focus back, so it comes before a command that moves it.
    dialog.current?.close();
    onClose();
    entry.run();
  }

  function resultsOf(props: IResultsProps): ReactNode {
    if (isPickingProject) return <ProjectResults {...props} />;
    return session?.status === "active" ? (
      <SessionResults session={session} {...props} />
    ) : (
      <GeneralResults {...props} />
    );
  }

  return (
    <dialog
      ref={dialog}
      aria-label="Command palette"
      closedby="any"
      onClose={onClose}
      className="mx-auto mt-[12dvh] w-150 max-w-[calc(100vw-1.5rem)] overflow-hidden rounded-xl border border-line-strong bg-raised text-ink shadow-float backdrop:bg-scrim max-sm:mt-[max(0.75rem,env(safe-area-inset-top))]"
    >
      <Command label="Search" shouldFilter={false} vimBindings={false} loop>
        <div className="flex items-center gap-2.5 border-b pr-2 pl-4">
          <Search className="text-ink-faint" />
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            maxLength={200}
            placeholder={isPickingProject ? "Choose a project…" : "Search, or type a command…"}
            className="h-12 min-w-0 flex-1 text-base outline-none placeholder:text-ink-faint max-sm:text-[1rem]"
          />
          <Button variant="quiet" size="icon" icon={X} aria-label="Close" className="sm:hidden" onClick={onClose} />
        </div>
        {resultsOf({ query: typed.trim(), controls, onPick })}
      </Command>
    </dialog>
  );
}

function ProjectResults({ query, controls, onPick }: IResultsProps): ReactNode {
  const projects = useProjectGroup("New chat session in", query, ({ _id }) => controls.newChatSession(_id));
  return <Results groups={[projects]} whenEmpty="No such project. Create one on the Projects page." onPick={onPick} />;
}

function GeneralResults({ query, controls, onPick }: IResultsProps): ReactNode {
  return <WithPastChats groups={useGeneralGroups(query, controls)} query={query} onPick={onPick} />;
}

/** Files and past chats come last, because they arrive late and must not move what the person is about to pick. */
function SessionResults({ session, query, controls, onPick }: IResultsProps & { session: IChatSession }): ReactNode {
  const files = useFileGroup(session, query, controls);
  const groups = [useSessionCommands(session, query, controls), ...useGeneralGroups(query, controls), files];
  return <WithPastChats groups={groups} query={query} onPick={onPick} />;
}

function WithPastChats({ groups, query, onPick }: Omit<IResultsProps, "controls"> & { groups: IGroup[] }): ReactNode {
  const listed = groups.flatMap(({ entries }) => entries);
  const all = [...groups, usePastChatsGroup(query, listed)];
  const whenEmpty = all.some(({ isLoading }) => isLoading) ? "Searching…" : "Nothing matches.";
  return <Results groups={all} whenEmpty={whenEmpty} onPick={onPick} />;
}

function Results({
  groups,
  whenEmpty,
  onPick,
}: { groups: IGroup[]; whenEmpty: string } & Pick<IResultsProps, "onPick">): ReactNode {
  const filled = groups.filter(({ entries }) => entries.length > 0);
  const failed = groups.filter(({ problem }) => problem);
  return (
    <>
      <Command.List
        hidden={filled.length === 0}
        className="max-h-[min(27rem,65dvh)] scroll-py-8 overflow-y-auto overscroll-contain p-1.5"
      >
        {filled.map(({ title, entries }) => (
          <Command.Group key={title} heading={<span className="caption block px-2.5 pt-2 pb-1">{title}</span>}>
            {entries.map((entry) => (
              <Row key={entry.id} value={`${title} ${entry.id}`} entry={entry} onSelect={() => onPick(entry)} />
            ))}
          </Command.Group>
        ))}
      </Command.List>
      <div role="status">
        {filled.length + failed.length === 0 && <p className="px-4 py-8 text-center text-ink-faint">{whenEmpty}</p>}
        {failed.length > 0 && (
          <p className={clsx("px-4 text-warn text-xs", filled.length > 0 ? "border-t py-2" : "py-8 text-center")}>
            {namesOf(failed)} cannot be listed. {failed[0]?.problem}
          </p>
        )}
      </div>
    </>
  );
}

function namesOf(groups: IGroup[]): string {
  return new Intl.ListFormat("en").format(groups.map(({ title }, index) => (index > 0 ? title.toLowerCase() : title)));
}

function Row({ entry, ...item }: { entry: IEntry; value: string; onSelect(): void }): ReactNode {
  const { icon: Icon, name, detail, keys, aside, excerpt } = entry;
  return (
    <Command.Item {...item} className="flow-root cursor-pointer rounded-md px-2.5 aria-selected:bg-hover">
      <div className={clsx("flex items-center gap-2.5", excerpt ? "pt-1.5" : "h-8.5 max-sm:h-11")}>
        <Icon className="text-ink-faint" />
        <span className="truncate">{name}</span>{" "}
        <span className="min-w-0 flex-1 truncate text-ink-soft text-xs">{detail}</span>
        {keys && (
          <span aria-hidden className="max-sm:hidden">
            <KeyCaps keys={keys} />
          </span>
        )}
        {aside && <span className="text-ink-soft text-xs">{aside}</span>}
      </div>
      {excerpt && <p className="wrap-anywhere mt-0.5 mb-1.5 line-clamp-2 pl-6 text-ink-soft text-xs">{excerpt}</p>}
    </Command.Item>
  );
}
