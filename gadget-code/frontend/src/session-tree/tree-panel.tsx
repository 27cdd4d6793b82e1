import { branchesOf, type ITreeTurn, pathTo } from "@gadget/api";
import { Network } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useNavigate } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import type { IPanelProps } from "../panels/panel-props.ts";
import { wideScreen } from "../panels/wide-screen.ts";
import { START } from "../turns/session-reader.ts";
import { countOf } from "../ui/format.ts";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { useLeaf } from "./leaf-address.ts";
import { MarkLists } from "./mark-lists.tsx";
import { hasMark } from "./marks.ts";
import { layOutTree } from "./tree-layout.ts";
import { TreeList } from "./tree-list.tsx";
import type { ITreeRowFacts } from "./tree-row.tsx";
import { TreeToolbar } from "./tree-toolbar.tsx";
import { type ISessionTree, useSessionTree } from "./use-branches.ts";

export default function TreePanel({ session }: IPanelProps): ReactNode {
  const tree = useSessionTree(session._id);
  return (
    <section aria-label="Session tree" className="@container flex min-w-0 flex-1 flex-col bg-panel">
      <Loaded query={tree}>{(loaded) => <Tree session={session} tree={loaded} isStale={tree.isFetching} />}</Loaded>
    </section>
  );
}

interface ITreeProps extends Pick<IPanelProps, "session"> {
  tree: ISessionTree;
  /** Its leaf may no longer be the chat session's. */
  isStale: boolean;
}

function Tree({ session, tree, isStale }: ITreeProps): ReactNode {
  const { rows, branches, branchCount, path, byId } = useMemo(() => analyse(tree), [tree]);
  const [addressed, show] = useLeaf();
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  const shown = addressed ?? tree.leaf ?? START;
  // The keyboard can move the selection away from what the transcript shows, until that changes.
  const [moved, setMoved] = useState<{ from: string; to: string }>();
  const selectedId = moved?.from === shown ? moved.to : shown;
  const selected = Math.max(
    0,
    rows.findIndex(({ turn }) => turn?._id === selectedId),
  );
  const turn = rows[selected]?.turn;
  const first = turn && branches.get(turn._id)?.first;
  const idAt = (index: number): string => rows[index]?.turn?._id ?? START;

  function open(id: string): void {
    setMoved(undefined);
    show(id === tree.leaf && !isStale ? undefined : id);
  }

  /** A turn that the transcript does not hold becomes its end, which spares loading all that came after. */
  function jump(id: string): void {
    const article = document.querySelector(`[role=log] [data-turn="${id}"]`);
    if (!wideScreen.matches) void navigate({ search: panelSearch("chat", article ? {} : { leaf: id }) });
    else if (!article) open(id);
    else setMoved({ from: shown, to: id });
    article?.scrollIntoView();
  }

  function factsOf(each: ITreeTurn | undefined): ITreeRowFacts {
    const id = each?._id ?? "";
    const branch = branches.get(id);
    return {
      isOnPath: !each || path.has(id),
      isLeaf: (each?._id ?? null) === tree.leaf,
      branchName: branch?.last === each ? branch?.first.branchName : undefined,
      isPinned: hasMark(session, "prompt", id) || hasMark(session, "answer", id),
      isBookmarked: hasMark(session, "bookmark", id),
    };
  }

  return (
    <>
      {tree.turns.length === 0 ? (
        <EmptyState icon={Network} title="No turns yet">
          Send a prompt. When you edit or retry one, the chat session branches, and each branch keeps its own files.
        </EmptyState>
      ) : (
        <>
          <div className="mb-1 flex h-11 shrink-0 items-center gap-2 border-b pr-2 pl-4">
            <h2 className="flex-1 truncate text-ink-soft">
              {countOf(branchCount, "branch", "branches")}
              <span className="@max-md:hidden"> · {countOf(tree.turns.length, "turn")}</span>
            </h2>
            {turn && first && <TreeToolbar {...{ session, turn, first }} isOnPath={path.has(turn._id)} />}
          </div>
          <TreeList
            {...{ rows, selected, factsOf }}
            onSelect={(index) => setMoved({ from: shown, to: idAt(index) })}
            onOpen={(index) => open(idAt(index))}
          />
        </>
      )}
      <MarkLists session={session} turns={byId} onJump={jump} />
    </>
  );
}

interface IAnalysis {
  rows: ReturnType<typeof layOutTree<ITreeTurn>>;
  branches: ReturnType<typeof branchesOf<ITreeTurn>>;
  branchCount: number;
  path: Set<string>;
  byId: Map<string, ITreeTurn>;
}

function analyse({ turns, leaf }: ISessionTree): IAnalysis {
  const branches = branchesOf(turns);
  return {
    rows: layOutTree(turns),
    branches,
    branchCount: new Set(branches.values()).size,
    path: new Set(pathTo(turns, leaf).map(({ _id }) => _id)),
    byId: new Map(turns.map((turn) => [turn._id, turn])),
  };
}
