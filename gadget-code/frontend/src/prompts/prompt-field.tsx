import type { IChatSession } from "@gadget/api";
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, type RefObject, useId } from "react";
import { useServices } from "../service/services.ts";
import { CompletionList } from "./completion-list.tsx";
import { isComposing, isSubmitKey } from "./keys.ts";
import { useCompletion } from "./use-completion.ts";

interface IPromptFieldProps {
  ref: RefObject<HTMLTextAreaElement | null>;
  session: IChatSession;
  text: string;
  placeholder: string;
  onSubmit(wantsToSteer: boolean): void;
}

export function PromptField({ ref, session, text, placeholder, onSubmit }: IPromptFieldProps): ReactNode {
  const { drafts, uploads } = useServices();
  const completion = useCompletion(session, ref);
  const listId = useId();
  const hasOptions = completion.target && completion.items.length > 0;

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (completion.takeKey(event)) event.preventDefault();
    else if (isSubmitKey(event)) {
      event.preventDefault();
      onSubmit(event.ctrlKey || event.metaKey);
    }
  }

  function onPaste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData;
    // Office programs copy a picture of the text along with it.
    const isRichText = types.includes("text/plain") && types.includes("text/html");
    if (files.length === 0 || isRichText) return;
    event.preventDefault();
    uploads.add(session._id, [...files]);
  }

  return (
    <>
      {completion.target && <CompletionList id={listId} completion={completion} />}
      <textarea
        ref={ref}
        aria-label="Prompt"
        aria-autocomplete="list"
        aria-controls={completion.target && listId}
        aria-activedescendant={hasOptions ? `${listId}-${completion.activeIndex}` : undefined}
        rows={2}
        placeholder={placeholder}
        className="field-sizing-content block max-h-[35dvh] min-h-12 w-full resize-none px-3.5 pt-3 text-base outline-none placeholder:text-ink-faint max-sm:text-[1rem]"
        value={text}
        onChange={({ target }) => {
          drafts.revise(session._id, { text: target.value });
          completion.onInput(target);
        }}
        onSelect={(event) => completion.onSelect(event.currentTarget)}
        onBlur={completion.close}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
    </>
  );
}
