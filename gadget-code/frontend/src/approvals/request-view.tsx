import type { IApprovalRequest, IToolItem } from "@gadget/api";
import type { ReactNode } from "react";
import { Arguments } from "../tool-calls/arguments.tsx";
import { DiffView } from "../tool-calls/diff-view.tsx";
import { LineCounts } from "../ui/marks.tsx";
import { VisibleText } from "../ui/visible-text.tsx";

export function questionOf(request: IApprovalRequest): string {
  if (request.kind === "command") return "Run this command?";
  if (request.kind === "host") return "Let commands reach this host?";
  return request.isNewFile ? "Create this file?" : "Change this file?";
}

export function RequestView({ request, call }: { request: IApprovalRequest; call: IToolItem }): ReactNode {
  if (request.kind !== "change") {
    // No limit on its height: a scrolling box could hide a command's last line.
    return (
      <pre className="code wrap-anywhere whitespace-break-spaces px-3 py-2.5">
        <VisibleText text={request.kind === "command" ? request.command : request.host} />
      </pre>
    );
  }
  return (
    <>
      <p className="flex items-baseline justify-between gap-3 border-b px-3 py-2">
        <span className="code wrap-anywhere min-w-0 whitespace-break-spaces">
          <VisibleText text={request.path} />
        </span>{" "}
        <LineCounts {...request} />
      </p>
      {request.diff ? (
        <div className="max-h-[45dvh] overflow-y-auto">
          <DiffView diff={request.diff} path={request.path} />
        </div>
      ) : (
        <Arguments call={call} />
      )}
    </>
  );
}
