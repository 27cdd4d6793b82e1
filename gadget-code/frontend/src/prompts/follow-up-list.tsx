import type { ITurnHead } from "@gadget/api";
import { Clock, CornerDownRight, Paperclip, Pencil, X } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { useStore } from "../storage/store.ts";
import { followUpsOf } from "../turns/follow-ups.ts";
import type { SessionReader } from "../turns/session-reader.ts";
import { IconButton } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import type { IDraft } from "./drafts.ts";
import { FollowUpEditor } from "./follow-up-editor.tsx";
import { canSteer } from "./use-send.ts";

const SHOWN_CHARACTERS = 500;

interface IFollowUpListProps {
  sessionId: string;
  reader: SessionReader;
  edit: IDraft["edit"];
  /** For a button that is about to go. */
  handBackFocus(): void;
}

export const FollowUpList = memo(function FollowUpList(props: IFollowUpListProps): ReactNode {
  const { sessionId, reader, edit, handBackFocus } = props;
  const { turns } = useStore(reader.state);
  const heads = followUpsOf(turns ?? []).map(({ head }) => head);
  // The editor outlasts its message, under the same key, so that nobody is cut off in mid-word.
  const editor = edit && (
    <FollowUpEditor key={edit.turnId} sessionId={sessionId} edit={edit} handBackFocus={handBackFocus} />
  );
  const rows = heads.map((head) =>
    head._id === edit?.turnId ? (
      editor
    ) : (
      <FollowUp key={head._id} head={head} canEdit={!edit} handBackFocus={handBackFocus} />
    ),
  );
  if (editor && !rows.includes(editor)) rows.unshift(editor);
  if (rows.length === 0) return null;
  return (
    <ul aria-label="Follow-ups" className="max-h-[28dvh] divide-y overflow-y-auto rounded-lg border bg-panel">
      {rows}
    </ul>
  );
});

interface IFollowUpProps extends Pick<IFollowUpListProps, "handBackFocus"> {
  head: ITurnHead;
  canEdit: boolean;
}

const FollowUp = memo(function FollowUp({ head, canEdit, handBackFocus }: IFollowUpProps): ReactNode {
  const { api, drafts } = useServices();
  const { _id: id, isSteering, attachments } = head;
  const text = head.prompts.user;
  const shown = text.slice(0, SHOWN_CHARACTERS);
  const steer = useAction(() => api.updateTurn({ id, body: { isSteering: true } }));
  const cancel = useAction(() => api.stopTurn({ id }));
  // At once: by the time of the answer, the person may be typing elsewhere.
  const leaveBy = (action: { mutate(): void }): void => {
    handBackFocus();
    action.mutate();
  };
  return (
    <li className="flex items-center gap-0.5 py-0.5 pr-1.5 pl-3.5">
      {isSteering ? <CornerDownRight className="text-brand-ink" /> : <Clock className="text-ink-faint" />}
      <span className="mx-1.5 min-w-0 flex-1 truncate text-ink-soft" title={shown}>
        {shown}
      </span>
      {attachments.length > 0 && (
        <span
          className="mr-1.5 flex items-center gap-1 text-ink-faint text-xs"
          title={countOf(attachments.length, "attachment")}
        >
          <Paperclip className="size-3" /> {attachments.length}
        </span>
      )}
      {isSteering ? (
        <span className="mr-1 whitespace-nowrap text-brand-ink text-xs">
          Steering<span className="max-sm:hidden"> at the next step</span>
        </span>
      ) : (
        <>
          <IconButton
            icon={Pencil}
            label="Edit"
            disabled={!canEdit}
            onClick={() => drafts.change(head.session, { edit: { turnId: id, text } })}
          />
          <IconButton
            icon={CornerDownRight}
            label="Steer now"
            disabled={!canSteer(text)}
            isBusy={steer.isPending}
            onClick={() => leaveBy(steer)}
          />
        </>
      )}
      <IconButton icon={X} label="Cancel" isBusy={cancel.isPending} onClick={() => leaveBy(cancel)} />
    </li>
  );
});
