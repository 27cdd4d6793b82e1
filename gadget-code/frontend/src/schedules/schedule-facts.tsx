import type { ISchedule } from "@gadget/api";
import type { ReactNode } from "react";
import { MODES } from "../chat-sessions/modes.tsx";
import { findModel, useProviders } from "../providers/models.ts";
import { CopyButton } from "../ui/copy.tsx";
import { Badge, Dot, Fact, FactList } from "../ui/marks.tsx";
import { curlLineFor } from "./secret-dialogs.tsx";
import { timeIn } from "./times.ts";

export function ScheduleFacts({ schedule }: { schedule: ISchedule }): ReactNode {
  const { trigger, isPaused, nextAt, prompt, mode, selectedModel } = schedule;
  const providers = useProviders().data;
  const model = providers && findModel(providers, schedule);
  return (
    <FactList>
      <Fact name="Status">
        <Dot tone={isPaused ? "off" : "good"} />
        {isPaused && "Paused"}
        {!isPaused && (trigger.kind === "cron" && nextAt ? `Next: ${timeIn(trigger.timeZone, nextAt)}` : "Listening")}
      </Fact>
      {trigger.kind === "cron" ? (
        <Fact name="When">
          <span>
            {trigger.description}
            <span className="wrap-anywhere block text-ink-faint text-xs">
              <span className="code">{trigger.cron}</span> in {trigger.timeZone}
            </span>
          </span>
        </Fact>
      ) : (
        <>
          <Fact name="Address">
            <span className="code min-w-0 flex-1 break-all">{trigger.url}</span>
            <CopyButton text={trigger.url} label="Copy address" />
          </Fact>
          <Fact name="With curl">
            <span className="code min-w-0 flex-1 truncate text-ink-soft">
              {curlLineFor(trigger.url, "YOUR_SECRET")}
            </span>
            <CopyButton text={curlLineFor(trigger.url, "YOUR_SECRET")} label="Copy command" />
          </Fact>
        </>
      )}
      <Fact name="Model">
        <span className="wrap-anywhere">
          {model?.name ?? selectedModel} {providers && !model && <span className="text-bad">(unavailable)</span>}
        </span>
        <Badge>{MODES[mode].label}</Badge>
      </Fact>
      <Fact name="Prompt">
        <span className="wrap-anywhere line-clamp-8 whitespace-pre-wrap">{prompt}</span>
      </Fact>
    </FactList>
  );
}
