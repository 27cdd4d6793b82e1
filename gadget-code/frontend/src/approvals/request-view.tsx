import type { IApprovalRequest, IToolItem } from "@gadget/api";
import type { ReactNode } from "react";
import { Arguments } from "../tool-calls/arguments.tsx";
import { DiffView } from "../tool-calls/diff-view.tsx";
import { LineCounts } from "../ui/marks.tsx";
import { VisibleText } from "../ui/visible-text.tsx";

type IRequestOf<Kind> = Extract<IApprovalRequest, { kind: Kind }>;

export function RequestView({ request, call }: { request: IApprovalRequest; call: IToolItem | undefined }): ReactNode {
  switch (request.kind) {
    case "command":
    case "setup":
    case "check":
      return <ExactText text={request.command} />;
    case "host":
      return <ExactText text={request.host} />;
    case "change":
      return <ChangeView request={request} call={call} />;
    case "question":
      return <p className="wrap-anywhere whitespace-pre-wrap px-3 py-2.5 text-base">{request.question}</p>;
    case "fact":
      return <FactView request={request} />;
    case "server":
      return <ServerView request={request} />;
    case "tool":
      return (
        <>
          <Subject name={request.name} />
          <Arguments parameters={request.parameters} isWhole />
        </>
      );
  }
}

/** No limit on its height: a scrolling box could hide a command's last line. */
function ExactText({ text }: { text: string }): ReactNode {
  return (
    <pre className="code wrap-anywhere whitespace-break-spaces px-3 py-2.5">
      <VisibleText text={text} />
    </pre>
  );
}

function Subject({ name, children }: { name: string; children?: ReactNode }): ReactNode {
  return (
    <p className="flex items-baseline justify-between gap-3 border-b px-3 py-2">
      <span className="code wrap-anywhere min-w-0 whitespace-break-spaces">
        <VisibleText text={name} />
      </span>{" "}
      {children}
    </p>
  );
}

function ChangeView({ request, call }: { request: IRequestOf<"change">; call: IToolItem | undefined }): ReactNode {
  return (
    <>
      <Subject name={request.path}>
        <LineCounts {...request} />
      </Subject>
      {request.diff ? (
        <div className="max-h-[45dvh] overflow-y-auto">
          <DiffView diff={request.diff} path={request.path} />
        </div>
      ) : (
        call && <Arguments parameters={call.parameters} />
      )}
    </>
  );
}

function FactView({ request: { saved, forgotten } }: { request: IRequestOf<"fact"> }): ReactNode {
  return (
    <div className="wrap-anywhere px-3 py-2.5">
      <p dir="auto">{(saved ?? forgotten)?.text}</p>
      {saved && forgotten && <p className="mt-1 text-ink-faint">In place of: {forgotten.text}</p>}
    </div>
  );
}

function ServerView({ request }: { request: IRequestOf<"server"> }): ReactNode {
  return (
    <>
      <Subject name={request.name} />
      <ExactText text={request.definition} />
      <p className="border-t px-3 py-2 text-ink-soft">
        {request.isSandboxed ? (
          "It runs inside the sandbox."
        ) : (
          <strong className="font-medium text-warn">It runs outside the sandbox.</strong>
        )}{" "}
        If you allow it, you are asked again when its definition changes
        {!request.isSandboxed && ", and a drone with no sandbox may ask at each start"}. If you deny it, it is switched
        off for this project.
      </p>
    </>
  );
}
