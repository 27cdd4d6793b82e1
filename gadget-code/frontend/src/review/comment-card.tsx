import { Pencil, Trash2 } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { isComposing, isSubmitKey } from "../prompts/keys.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Badge } from "../ui/marks.tsx";
import { VisibleText } from "../ui/visible-text.tsx";
import { type IComment, type ILineRange, nameLines, rangeOf } from "./comment.ts";
import type { Comments } from "./comments.ts";

interface ICommentCardProps {
  comments: Comments;
  comment: IComment;
  /** The lines that it is shown under. Without them, it shows its own quote. */
  range?: ILineRange;
  isOutdated?: boolean;
  isInTray?: boolean;
}

export function CommentCard({ comments, comment, range, isOutdated, isInTray }: ICommentCardProps): ReactNode {
  const card = useRef<HTMLElement>(null);
  const place = `${isInTray ? `${comment.path}, ` : ""}${nameLines(range ?? rangeOf(comment))}`;

  /** The focus goes back to the line, or to what holds the comment, since the control that has it is about to go. */
  function close(text: string): void {
    const line = card.current?.closest("[data-row]")?.querySelector<HTMLElement>(`button[data-${comment.side}]`);
    (line ?? card.current?.closest<HTMLElement>("[tabindex]"))?.focus({ preventScroll: true });
    comments.settle(comment, text);
  }

  /** The comment may be on show both under its lines and in the tray, so this card's editor is focused by name. */
  function edit(): void {
    flushSync(() => comments.edit(comment));
    card.current?.querySelector("textarea")?.focus();
  }

  return (
    <article
      ref={card}
      aria-label={`Comment on ${place}`}
      className="m-2 max-w-160 rounded-lg border border-line-strong bg-raised px-3 pt-0.5 pb-2.5 font-sans text-sm"
    >
      <div className="flex min-h-8 items-center gap-2">
        <span className="truncate text-ink-faint text-xs" title={place}>
          {isInTray ? place : `On ${place}`}
        </span>
        {isOutdated && <Badge>Code has changed</Badge>}
        {comment.draft === undefined && (
          <span className="-mr-2 ml-auto flex">
            <IconButton icon={Pencil} label="Edit comment" onClick={edit} />
            <IconButton icon={Trash2} label="Remove comment" onClick={() => close("")} />
          </span>
        )}
      </div>
      {!range && <Quote comment={comment} />}
      {comment.draft === undefined ? (
        <p className="wrap-anywhere whitespace-pre-wrap">{comment.text}</p>
      ) : (
        <Editor comments={comments} comment={comment} draft={comment.draft} onClose={close} />
      )}
    </article>
  );
}

const SHOWN_QUOTE_LINES = 3;

function Quote({ comment: { quote } }: { comment: IComment }): ReactNode {
  return (
    <blockquote className="code mb-2 border-line-strong border-l-2 pl-2.5 text-ink-soft">
      {quote.slice(0, SHOWN_QUOTE_LINES).map(({ number, text }) => (
        <div key={number} className="min-h-5 overflow-hidden text-ellipsis whitespace-pre">
          <VisibleText text={text} />
        </div>
      ))}
      {quote.length > SHOWN_QUOTE_LINES && "…"}
    </blockquote>
  );
}

interface IEditorProps extends Pick<ICommentCardProps, "comments" | "comment"> {
  draft: string;
  onClose(text: string): void;
}

function Editor({ comments, comment, draft, onClose }: IEditorProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const editor = field.current;
    editor?.setSelectionRange(editor.value.length, editor.value.length);
    // An editor that is drawn again because its file changed must not take the focus from elsewhere.
    if (comments.focusedId === comment.id && document.activeElement === document.body) editor?.focus();
  }, [comments, comment.id]);

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || !(isSubmitKey(event) || event.key === "Escape")) return;
    event.preventDefault();
    // Escape is too easily pressed to throw away a new comment's words.
    onClose(event.key === "Escape" ? comment.text || draft : draft);
  }

  return (
    <>
      <textarea
        ref={field}
        aria-label="Comment"
        placeholder="Tell the agent what to change"
        value={draft}
        onChange={({ target }) => comments.put({ ...comment, draft: target.value })}
        onKeyDown={onKeyDown}
        onFocus={() => comments.noteFocus(comment.id)}
        onBlur={({ relatedTarget }) => relatedTarget && comments.noteFocus(undefined)}
        className="control field-sizing-content block h-auto max-h-60 min-h-15 resize-none py-1.5"
      />
      <div className="mt-2 flex justify-end gap-1.5">
        <Button size="small" variant="quiet" onClick={() => onClose(comment.text)}>
          Cancel
        </Button>
        <Button size="small" variant="primary" disabled={draft.trim() === ""} onClick={() => onClose(draft)}>
          {comment.text ? "Save" : "Add comment"}
        </Button>
      </div>
    </>
  );
}
