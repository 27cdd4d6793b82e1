import type { IChatSession, IMark, ITreeTurn } from "@gadget/api";
import { Bookmark, Bot, File, MessageSquare, X } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { IconButton } from "../ui/button.tsx";
import { useToggleMark } from "./marks.ts";

const KINDS = {
  bookmark: { Icon: Bookmark, noun: "Turn" },
  prompt: { Icon: MessageSquare, noun: "Prompt" },
  answer: { Icon: Bot, noun: "Answer" },
  file: { Icon: File, noun: "" },
};

interface IMarkListsProps {
  session: IChatSession;
  turns: Map<string, ITreeTurn>;
  onJump(turnId: string): void;
}

export function MarkLists(props: IMarkListsProps): ReactNode {
  const { marks } = props.session;
  return (
    <div className="grid max-h-2/5 shrink-0 gap-x-2 gap-y-3 overflow-y-auto border-t px-2 py-3 @xl:grid-cols-2">
      <MarkList title="Bookmarks" marks={marks.filter(({ kind }) => kind === "bookmark")} {...props}>
        Bookmark a turn to find it again here.
      </MarkList>
      <MarkList title="Pins" marks={marks.filter(({ kind }) => kind !== "bookmark")} {...props}>
        Pin a prompt, an answer or a file, and the model keeps it through compaction.
      </MarkList>
    </div>
  );
}

interface IMarkListProps extends IMarkListsProps {
  title: string;
  marks: IMark[];
  /** For when there are none. */
  children: ReactNode;
}

function MarkList({ title, marks, session, turns, onJump, children }: IMarkListProps): ReactNode {
  const toggle = useToggleMark(session);
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  return (
    <section aria-label={title} className="min-w-0">
      <h3 className="caption mb-1 px-2">{title}</h3>
      {marks.length === 0 && <p className="px-2 text-ink-faint text-xs">{children}</p>}
      <ul>
        {marks.map(({ kind, target }) => {
          const { Icon, noun } = KINDS[kind];
          const turn = kind === "file" ? undefined : turns.get(target);
          const name = turn ? `${noun} ${turn.position}` : target;
          return (
            <li key={kind + target} className="flex items-center">
              <button
                type="button"
                className="flex h-7 min-w-0 flex-1 items-center gap-2 rounded-md px-2 text-left hover:bg-hover max-sm:h-9"
                onClick={() => (turn ? onJump(target) : navigate({ search: panelSearch("files", { path: target }) }))}
              >
                <Icon className="text-ink-faint" />
                <span className={turn ? "shrink-0 text-ink-soft" : "code truncate"}>{name}</span>{" "}
                <span className="truncate">{turn?.prompt}</span>
              </button>
              <IconButton icon={X} label={`Remove ${name}`} onClick={() => toggle(kind, target)} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
