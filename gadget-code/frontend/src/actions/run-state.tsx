import type { IAction, RunState } from "@gadget/api";
import type { ReactNode } from "react";
import { duration } from "../ui/format.ts";
import { type DotTone, StatusLabel } from "../ui/marks.tsx";

const LOOKS: Record<RunState, { label: string; tone: DotTone }> = {
  starting: { label: "Starting", tone: "warn" },
  running: { label: "Running", tone: "warn" },
  ready: { label: "Ready", tone: "good" },
  stopping: { label: "Stopping", tone: "warn" },
  completed: { label: "Completed", tone: "good" },
  failed: { label: "Failed", tone: "bad" },
  stopped: { label: "Stopped", tone: "off" },
  interrupted: { label: "Interrupted", tone: "bad" },
};

export function RunStateLabel({ action, isDetailed }: { action: IAction; isDetailed?: boolean }): ReactNode {
  const { state, exitCode, startedAt, endedAt } = action;
  if (!state) return null;
  const facts = [exitCode ? `exit ${exitCode}` : "", startedAt && endedAt ? duration(endedAt - startedAt) : ""];
  const text = [LOOKS[state].label, ...(isDetailed ? facts : [])].filter(Boolean).join(" · ");
  return <StatusLabel tone={LOOKS[state].tone} text={text} />;
}
