import { hasCode } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import type { IDraft } from "./drafts.ts";
import { isComposing, isSubmitKey } from "./keys.ts";

const TOO_LATE = "That message was no longer waiting, so it was not changed. Your version is below, ready to send.";

interface IFollowUpEditorProps {
  sessionId: string;
  edit: NonNullable<IDraft["edit"]>;
  handBackFocus(): void;
}

export function FollowUpEditor({ sessionId, edit, handBackFocus }: IFollowUpEditorProps): ReactNode {
  const { api, drafts } = useServices();
  const { turnId, text } = edit;
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
  }, []);

  function close(): void {
    drafts.change(sessionId, { edit: undefined });
    handBackFocus();
  }

  const save = useMutation({
    mutationFn: (prompt: string) => api.updateTurn({ id: turnId, body: { prompt } }),
    onSuccess: close,
    onError(error, prompt) {
      if (!hasCode(error, "conflict", "not_found")) return;
      drafts.restore(sessionId, prompt, TOO_LATE);
      close();
    },
  });
  const isBlank = text.trim() === "";

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || save.isPending) return;
    if (event.key === "Escape") close();
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    if (!isBlank) save.mutate(text);
  }

  return (
    <li className="flex flex-col gap-1.5 p-1.5">
      <textarea
        ref={field}
        aria-label="Follow-up"
        className="control field-sizing-content h-auto! max-h-[16dvh] resize-none py-1.5"
        value={text}
        readOnly={save.isPending}
        onChange={({ target }) => drafts.change(sessionId, { edit: { turnId, text: target.value } })}
        onKeyDown={onKeyDown}
      />
      <ErrorCallout error={save.error} />
      <div className="flex justify-end gap-1.5">
        <Button variant="quiet" size="small" disabled={save.isPending} onClick={close}>
          Discard change
        </Button>
        <Button
          variant="primary"
          size="small"
          disabled={isBlank}
          isBusy={save.isPending}
          onClick={() => save.mutate(text)}
        >
          Save
        </Button>
      </div>
    </li>
  );
}
