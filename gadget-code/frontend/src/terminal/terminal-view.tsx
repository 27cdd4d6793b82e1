import { type ITerminal, TERMINAL_LIMITS } from "@gadget/api";
import type { Terminal } from "@xterm/xterm";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useIsLinkLost, useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { Attachment, type AttachmentState } from "./attachment.ts";
import { KeyRow } from "./key-row.tsx";
import { turnQueriesOff } from "./queries-off.ts";
import { copiesSelection, openScreen } from "./screen.ts";
import { useLinkOpener } from "./use-link-opener.ts";

interface ITerminalViewProps {
  sessionId: string;
  terminal: ITerminal;
  onLeave(): void;
  /** The shell has exited, or the drone no longer has this terminal. */
  onEnded(): void;
  onReplace(): void;
}

export function TerminalView({ sessionId, terminal: { _id, name }, ...handlers }: ITerminalViewProps): ReactNode {
  const { theme, link } = useServices();
  const element = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState<Terminal>();
  const [ownState, setState] = useState<AttachmentState>({ kind: "connecting" });
  const state: AttachmentState = useIsLinkLost() && ownState.kind === "attached" ? { kind: "lost" } : ownState;
  const openLink = useLinkOpener();
  const leave = useEffectEvent(handlers.onLeave);
  const onState = useEffectEvent((next: AttachmentState) => {
    setState(next);
    if (next.kind === "exited" || next.kind === "gone") handlers.onEnded();
  });

  useEffect(() => {
    const { terminal, dispose } = openScreen(element.current as HTMLElement, {
      theme,
      label: `${name}. Shift+Escape leaves it.`,
      options: { scrollback: TERMINAL_LIMITS.scrollbackLines },
      openLink,
      onRoom: (size) => attachment.setRoom(size),
    });
    const attachment = new Attachment({ sessionId, terminalId: _id }, terminal, onState);
    turnQueriesOff(terminal);
    terminal.onData((text) => attachment.type(text));
    terminal.onBinary((text) => attachment.type(text));
    terminal.attachCustomKeyEventHandler((event) => {
      // Ctrl+Shift+2 shows a panel. xterm.js would keep it for the NUL that Ctrl+Space also sends.
      if (event.ctrlKey && event.shiftKey && event.code === "Digit2") return false;
      if (event.key !== "Escape" || !event.shiftKey) return !copiesSelection(terminal, event);
      event.preventDefault();
      event.stopPropagation();
      leave();
      return false;
    });
    if (mayTakeFocus()) terminal.focus();
    setScreen(terminal);
    const stopFollowingLink = link.onConnected(() => attachment.redial());
    return () => {
      stopFollowingLink();
      attachment.close();
      dispose();
    };
  }, [theme, link, sessionId, _id, name]);

  return (
    <>
      <div className="relative min-h-0 flex-1">
        <div ref={element} className="absolute inset-y-2 right-0 left-3 overflow-hidden" />
        <div
          role="status"
          className="absolute inset-x-3 top-2 z-10 animate-appear-late rounded-lg bg-panel empty:hidden"
        >
          {state.kind === "lost" && (
            <Callout tone="warning">{state.cause ?? "Reconnecting… What runs in the terminal goes on."}</Callout>
          )}
        </div>
      </div>
      {state.kind === "exited" ? (
        <div role="status" className="shrink-0 px-3 pb-3">
          <Callout
            tone="info"
            action={
              <Button size="small" onClick={handlers.onReplace}>
                Start a new shell
              </Button>
            }
          >
            {state.code === null
              ? "The shell was ended with its sandbox."
              : `The shell exited with code ${state.code}.`}
          </Callout>
        </div>
      ) : (
        screen && <KeyRow terminal={screen} />
      )}
    </>
  );
}

/** Only when the terminal was asked for, not merely remembered, and never from someone who is writing. */
function mayTakeFocus(): boolean {
  const isAskedFor = new URLSearchParams(location.search).get("panel") === "terminal";
  return isAskedFor && !(document.activeElement as HTMLTextAreaElement | null)?.value;
}
