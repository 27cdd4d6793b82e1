import type { IDrone, IUser } from "@gadget/api";
import clsx from "clsx";
import { ChevronRight, type LucideIcon, ShieldAlert, ShieldOff, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useServices } from "../service/services.ts";
import { Callout } from "../ui/callout.tsx";
import { isOwnedBy } from "./ownership.ts";

interface ICaution {
  icon: LucideIcon;
  tone: "info" | "warning";
  label: string;
  summary: string;
  details: string;
}

/** What a person should know before work runs on a drone. A shared one always has a sandbox, so one is enough. */
export function cautionOf(drone: IDrone, user: IUser): ICaution | undefined {
  if (drone.isolation === "none") {
    const remedy = "Its owner can restart it with --no-sandbox to trust the machine.";
    return {
      icon: ShieldAlert,
      tone: "warning",
      label: "No sandbox",
      summary: "Every command asks, and Plan mode has no shell.",
      details: [drone.isolationProblem, remedy].filter(Boolean).join("\n"),
    };
  }
  if (drone.isolation === "trusted") {
    return {
      icon: ShieldOff,
      tone: "warning",
      label: "No sandbox, trusted",
      summary: "Commands run with the rights of the user who started the drone.",
      details: "They can reach that user's files and keys, and the project's network policy does not hold them.",
    };
  }
  if (isOwnedBy(user, drone)) return undefined;
  return {
    icon: Users,
    tone: "info",
    label: `Shared by ${drone.owner.displayName}`,
    summary: "Its owner can see what runs there.",
    details: "That includes the project's files and git token, your prompts, and the agent's work.",
  };
}

/** For a row in a list. */
export function CautionLine({ drone }: { drone: IDrone }): ReactNode {
  const caution = cautionOf(drone, useServices().user);
  return (
    caution && (
      <p className="wrap-anywhere text-ink-faint text-xs">
        <span className={caution.tone === "warning" ? "text-warn" : "text-ink-soft"}>{caution.label}.</span>{" "}
        {caution.summary}
      </p>
    )
  );
}

/** For a dialog. */
export function CautionCallout({ drone }: { drone: IDrone }): ReactNode {
  const caution = cautionOf(drone, useServices().user);
  return (
    caution && (
      <Callout tone={caution.tone}>
        {drone.name}: {caution.label}. {caution.summary}
        <p className="mt-1 text-ink-faint text-xs">{caution.details}</p>
      </Callout>
    )
  );
}

/** For the top of a chat session, where it stays: one line that unfolds. */
export function CautionStrip({ drone }: { drone: IDrone }): ReactNode {
  const caution = cautionOf(drone, useServices().user);
  if (!caution) return null;
  const isWarning = caution.tone === "warning";
  return (
    <details className={clsx("group shrink-0 border-b text-xs", isWarning ? "bg-warn/8" : "bg-panel")}>
      <summary className="flex gap-2 px-4 py-1.5">
        <caution.icon className={clsx("mt-px", isWarning ? "text-warn" : "text-ink-faint")} />
        <span className="wrap-anywhere text-ink-soft">
          <span className="font-medium text-ink">{caution.label}.</span> {caution.summary}
        </span>
        <ChevronRight className="mt-px text-ink-faint transition-transform group-open:rotate-90" />
      </summary>
      <p className="wrap-anywhere whitespace-pre-line pr-4 pb-2 pl-9.5 text-ink-soft">{caution.details}</p>
    </details>
  );
}
