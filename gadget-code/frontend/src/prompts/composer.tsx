import type { IChatSession, ITurnHead } from "@gadget/api";
import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { MODES } from "../chat-sessions/modes.tsx";
import { useServiceInfo } from "../service/queries.ts";
import { useIsLinkLost, useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { useStore } from "../storage/store.ts";
import { isOpen, type SessionReader } from "../turns/session-reader.ts";
import { Button } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";

/** Safari ends a composition before it reports the Enter that confirmed it, which then has only this key code. */
const COMPOSITION_KEY_CODE = 229;

export function Composer({ session, reader }: { session: IChatSession; reader: SessionReader }): ReactNode {
  const { drafts, outbox } = useServices();
  const draft = drafts.of(session._id);
  const { text, refusal } = useStore(draft);
  const running = useSyncExternalStore(reader.state.subscribe, () => reader.state.get().turns?.find(isOpen)?.head);
  const isLinkLost = useIsLinkLost();
  const limit = useServiceInfo().data?.promptCharacters;
  const field = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    // On a phone, focus would raise the keyboard over the transcript.
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);
  useLayoutEffect(() => field.current?.setSelectionRange(draft.get().text.length, draft.get().text.length), [draft]);

  function send(): void {
    if (text.trim() === "") return;
    if (limit && text.length > limit) {
      const refusal = `The prompt has ${countOf(text.length, "character")}, and the limit is ${limit.toLocaleString("en")}. Shorten it, or send it in parts.`;
      draft.set({ text, refusal });
      return;
    }
    outbox.add(session._id, text);
    draft.set({ text: "" });
    field.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent): void {
    const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSITION_KEY_CODE;
    if (event.key !== "Enter" || event.shiftKey || isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="flex flex-col gap-2">
      <ErrorCallout error={refusal} />
      <div className="rounded-xl border border-line-strong bg-raised transition-colors has-[textarea:focus]:border-brand">
        <textarea
          ref={field}
          aria-label="Prompt"
          rows={2}
          placeholder={placeholderOf(isLinkLost, Boolean(running))}
          className="field-sizing-content block max-h-[35dvh] min-h-12 w-full resize-none px-3.5 pt-3 text-base outline-none placeholder:text-ink-faint max-sm:text-[1rem]"
          value={text}
          onChange={(event) => draft.set({ text: event.target.value })}
          onKeyDown={sendOnEnter}
        />
        <div className="flex items-center gap-2 p-2 pl-3.5">
          <p className="flex-1 truncate text-ink-faint text-xs">
            {MODES[session.mode].label} · {session.selectedModel}
          </p>
          {running && <StopButton turn={running} />}
          <Button
            variant="primary"
            size="icon"
            icon={ArrowUp}
            aria-label="Send"
            disabled={text.trim() === ""}
            onClick={send}
          />
        </div>
      </div>
    </div>
  );
}

function placeholderOf(isLinkLost: boolean, isRunning: boolean): string {
  if (isLinkLost) return "Offline. Prompts are kept, and sent later.";
  return isRunning ? "Queue a follow-up…" : "Describe a change, or ask about the code…";
}

function StopButton({ turn }: { turn: ITurnHead }): ReactNode {
  const { api } = useServices();
  const stop = useAction(() => api.stopTurn({ id: turn._id }));
  return (
    <Button
      size="small"
      className="sm:h-7"
      disabled={turn.isStopRequested || stop.isPending}
      onClick={() => stop.mutate()}
    >
      <Square className="size-2.5 fill-current" />
      {turn.isStopRequested ? "Stopping…" : "Stop"}
    </Button>
  );
}
