import type { IChatSession, IToolItem } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { SearchX, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from "react";
import { useNavigate } from "react-router";
import { openApprovalsOf } from "../approvals/placement.ts";
import { useIsDroneReachable } from "../turns/progress.ts";
import type { SessionReader } from "../turns/session-reader.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { Arguments, PlainText, Remark } from "./arguments.tsx";
import { callsOf } from "./calls.ts";
import { DiffView } from "./diff-view.tsx";
import { type IInspectedCall, useCallSearch } from "./inspected-call.ts";
import { TaskList } from "./task-list.tsx";
import { CallLine } from "./tool-row.tsx";

interface IInspectorProps extends IInspectedCall {
  session: IChatSession;
  reader: SessionReader;
}

export function Inspector({ turnId, seq, session, reader }: IInspectorProps): ReactNode {
  const navigate = useNavigate();
  const callSearch = useCallSearch();
  const shown = useSyncExternalStore(
    reader.state.subscribe,
    () => reader.state.get().turns?.find(({ head }) => head._id === turnId)?.transcript,
  );
  // A link may name a turn older than those on screen.
  const fetched = useQuery({
    queryKey: ["transcript", turnId],
    queryFn: () => reader.read(turnId),
    enabled: !shown,
    gcTime: 0,
  });
  const transcript = shown ?? fetched.data;
  const call = callsOf(transcript?.items ?? []).find((item) => item.seq === seq);
  const isAsking =
    transcript && openApprovalsOf(transcript).some(({ agent, callId }) => !agent || callId === call?.callId);
  const isLive = useIsDroneReachable(session.drone) && !isAsking && !transcript?.end && !call?.result;
  const close = (): unknown => navigate({ search: callSearch() });

  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    panel.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <aside
      ref={panel}
      tabIndex={-1}
      aria-label="Inspector"
      className="flex min-w-0 flex-1 flex-col outline-none"
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div className="flex h-11 shrink-0 items-center gap-1.5 border-b pr-2 pl-4">
        {call && <CallLine call={call} isLive={isLive} />}
        <Button variant="quiet" size="icon" icon={X} aria-label="Close inspector" className="ml-auto" onClick={close} />
      </div>
      <Loaded query={{ data: transcript, error: fetched.error, refetch: fetched.refetch }}>
        {() =>
          call ? (
            <CallDetails call={call} isLive={isLive} />
          ) : (
            <EmptyState icon={SearchX} title="There is no such tool call">
              Pick one in the transcript.
            </EmptyState>
          )
        }
      </Loaded>
    </aside>
  );
}

function CallDetails({ call, isLive }: { call: IToolItem; isLive: boolean }): ReactNode {
  const { result, output } = call;
  const details = result?.details;
  return (
    <div className="flex flex-col gap-4 overflow-y-auto p-4 pt-2">
      {details?.kind === "change" && (
        <Section title="Diff" copyText={details.diff}>
          {details.diff ? (
            <DiffView diff={details.diff} path={details.path} />
          ) : (
            <Remark>{details.diff === "" ? "No line changed." : "This change is too large to show."}</Remark>
          )}
        </Section>
      )}
      <Section title={details?.kind === "tasks" ? "Task list" : "Arguments"} copyText={call.parameters}>
        {details?.kind === "tasks" ? <TaskList tasks={details.tasks} /> : <Arguments parameters={call.parameters} />}
      </Section>
      {(output || (call.name === "shell" && !result)) && (
        <Section title="Output" copyText={output}>
          {output ? <LiveOutput text={output} /> : <Remark>Nothing printed yet.</Remark>}
        </Section>
      )}
      {result && output ? (
        <details>
          <summary className="caption py-2 hover:text-ink">Result, as the model saw it</summary>
          <div className="rounded-lg border bg-canvas">
            <PlainText>{result.response}</PlainText>
          </div>
        </details>
      ) : (
        <Section title="Result" copyText={result?.response}>
          {" "}
          {result ? (
            <PlainText>{result.response}</PlainText>
          ) : (
            <Remark>{isLive ? "Still running." : "No result has arrived."}</Remark>
          )}{" "}
        </Section>
      )}
    </div>
  );
}

function Section({
  title,
  copyText,
  children,
}: {
  title: string;
  copyText: string | undefined;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title}>
      <div className="flex h-8 items-center justify-between">
        <h3 className="caption">{title}</h3>
        {copyText && <CopyButton text={copyText} label="Copy" />}
      </div>
      <div className="overflow-hidden rounded-lg border bg-canvas">{children}</div>
    </section>
  );
}

/** The drone has taken the escape codes out. Reversed, so that the browser stays at the end until the reader scrolls. */
function LiveOutput({ text }: { text: string }): ReactNode {
  return (
    <div className="flex max-h-[55dvh] flex-col-reverse overflow-y-auto">
      <pre className="code wrap-anywhere whitespace-pre-wrap px-3 py-2 text-ink-soft">{text}</pre>
    </div>
  );
}
