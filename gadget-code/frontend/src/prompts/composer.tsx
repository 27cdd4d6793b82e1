import type { IChatSession, ITurnHead } from "@gadget/api";
import { ArrowUp, CornerDownRight, Paperclip, Square } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { MODES } from "../chat-sessions/modes.tsx";
import { useIsLinkLost, useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { useStore } from "../storage/store.ts";
import { isOpen, type SessionReader } from "../turns/session-reader.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { Tooltip } from "../ui/tooltip.tsx";
import { DraftFiles } from "./draft-files.tsx";
import { FollowUpList } from "./follow-up-list.tsx";
import { STEER_SHORTCUT } from "./keys.ts";
import { PromptField } from "./prompt-field.tsx";
import { useFileDrop } from "./use-file-drop.ts";
import { canSteer, useSend } from "./use-send.ts";

export function Composer({ session, reader }: { session: IChatSession; reader: SessionReader }): ReactNode {
  const { drafts, uploads } = useServices();
  const { text, files, edit, rewrite, refusal, heldSend } = useStore(drafts.of(session._id));
  const running = useSyncExternalStore(reader.state.subscribe, () => reader.state.get().turns?.find(isOpen)?.head);
  const isLinkLost = useIsLinkLost();
  const send = useSend(session._id, reader);
  const field = useRef<HTMLTextAreaElement>(null);
  const isBlank = text.trim() === "";

  const focus = useCallback(() => {
    // On a phone, focus would raise the keyboard over the transcript.
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);
  useEffect(focus, [focus, rewrite]);
  useLayoutEffect(() => field.current?.setSelectionRange(field.current.value.length, field.current.value.length), []);

  function submit(wantsToSteer: boolean): void {
    void send(wantsToSteer && Boolean(running));
    field.current?.focus();
  }

  function attach(added: File[]): void {
    uploads.add(session._id, added);
    focus();
  }
  const isDropping = useFileDrop(attach);

  return (
    <div className="flex flex-col gap-2">
      <FollowUpList sessionId={session._id} reader={reader} edit={edit} handBackFocus={focus} />
      <ErrorCallout error={refusal} />
      <div className="relative rounded-xl border border-line-strong bg-raised transition-colors has-[textarea:focus]:border-brand">
        {files.length > 0 && <DraftFiles session={session} files={files} handBackFocus={focus} />}
        <PromptField
          ref={field}
          session={session}
          text={text}
          placeholder={placeholderOf(isLinkLost, Boolean(running))}
          onSubmit={submit}
        />
        <div className="flex items-center gap-2 p-2">
          <AttachButton onFiles={attach} />
          <p aria-live="polite" className="-ml-1 flex-1 truncate text-ink-faint text-xs">
            {heldSend ? "Sends when the uploads finish…" : `${MODES[session.mode].label} · ${session.selectedModel}`}
          </p>
          {running && <StopButton key={running._id} turn={running} />}
          {running && <SteerButton isDisabled={isBlank || !canSteer(text)} onClick={() => submit(true)} />}
          <Button
            variant="primary"
            size="icon"
            icon={ArrowUp}
            aria-label="Send"
            disabled={isBlank}
            isBusy={Boolean(heldSend)}
            onClick={() => submit(false)}
          />
        </div>
        {isDropping && (
          <p className="pointer-events-none absolute -inset-px flex items-center justify-center gap-2 rounded-xl border border-brand border-dashed bg-raised font-medium text-brand-ink">
            <Paperclip /> Drop to attach
          </p>
        )}
      </div>
    </div>
  );
}

function placeholderOf(isLinkLost: boolean, isRunning: boolean): string {
  if (isLinkLost) return "Offline. Prompts are kept, and sent later.";
  return isRunning ? "Queue a follow-up, or steer the agent…" : "Describe a task. @ files, / commands";
}

function AttachButton({ onFiles }: { onFiles(files: File[]): void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon={Paperclip} label="Attach files" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}

function SteerButton({ isDisabled, onClick }: { isDisabled: boolean; onClick(): void }): ReactNode {
  return (
    <Tooltip text={`Tell the agent now, without waiting for the turn to end (${STEER_SHORTCUT})`}>
      <Button
        size="small"
        className="sm:h-7"
        icon={CornerDownRight}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        disabled={isDisabled}
        onClick={onClick}
      >
        Steer
      </Button>
    </Tooltip>
  );
}

function StopButton({ turn }: { turn: ITurnHead }): ReactNode {
  const { api } = useServices();
  const stop = useAction(() => api.stopTurn({ id: turn._id }));
  return (
    <Button
      size="small"
      className="sm:h-7"
      disabled={turn.isStopRequested || stop.isPending}
      // The second click of a double click could land on the follow-up that has just taken the turn's place.
      onClick={({ detail }) => detail < 2 && stop.mutate()}
    >
      <Square className="size-2.5 fill-current" />
      {turn.isStopRequested ? "Stopping…" : "Stop"}
    </Button>
  );
}
