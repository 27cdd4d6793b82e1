import { pathTo } from "@gadget/api";
import { GitBranch, Pencil } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import type { IPanelProps } from "../panels/panel-props.ts";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { Button } from "../ui/button.tsx";
import { useLeaf } from "./leaf-address.ts";
import { useSessionTree, useSwitchBranch } from "./use-branches.ts";

/** Above the composer, while the transcript does not end where the chat session is. */
export function BranchNotice({ session, reader }: IPanelProps): ReactNode {
  const { drafts } = useServices();
  const { rewrite } = useStore(drafts.of(session._id));
  const [, show] = useLeaf();
  const leaf = useSyncExternalStore(reader.state.subscribe, () => reader.state.get().otherLeaf);
  if (!leaf) return null;

  const Icon = rewrite ? Pencil : GitBranch;
  function goBack(): void {
    if (rewrite) drafts.revise(session._id, { ...rewrite.kept, rewrite: undefined });
    show(undefined);
  }
  return (
    <section
      aria-label="Branch"
      className="mb-2 flex flex-wrap items-center justify-end gap-x-2 gap-y-1.5 rounded-lg border border-brand/35 bg-brand/8 py-1.5 pr-1.5 pl-3"
    >
      <p role="status" className="flex min-w-0 grow basis-80 gap-2.5 text-ink-soft">
        <Icon className="mt-0.75 text-brand-ink" />
        <span>
          <b className="font-medium text-ink">
            {rewrite ? `Editing turn ${rewrite.position}.` : "You are not at the latest turn."}
          </b>{" "}
          {session.status === "active" && "Sending restores the files of this point."}
        </span>
      </p>
      {!rewrite && session.status === "active" && <SwitchButton sessionId={session._id} leaf={leaf} />}
      <Button size="small" onClick={goBack}>
        {rewrite ? "Cancel" : "Back to latest"}
      </Button>
    </section>
  );
}

function SwitchButton({ sessionId, leaf }: { sessionId: string; leaf: string }): ReactNode {
  const tree = useSessionTree(sessionId).data;
  const switching = useSwitchBranch();
  const isShown = ({ _id }: { _id: string }): boolean => _id === leaf;
  if (!tree?.turns.some(isShown) || pathTo(tree.turns, tree.leaf).some(isShown)) return null;
  return (
    <Button size="small" variant="primary" isBusy={switching.isPending} onClick={() => switching.mutate(leaf)}>
      Switch to this branch
    </Button>
  );
}
