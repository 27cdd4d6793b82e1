import type { ISetupItem } from "@gadget/api";
import clsx from "clsx";
import { PackageOpen } from "lucide-react";
import type { ReactNode } from "react";
import { CommandRow } from "../turns/command-row.tsx";
import { duration } from "../ui/format.ts";

/** Its output shows while it runs, and after a failure. */
export function SetupRow({ setup, isLive }: { setup: ISetupItem; isLive: boolean }): ReactNode {
  const { command, output, end } = setup;
  const tone = end?.ok ? "text-ink-faint" : "text-bad";
  return (
    <CommandRow
      name="Setup"
      icon={<PackageOpen className={tone} />}
      title={isLive ? "Setting up" : end?.ok ? "Set up" : "Setup"}
      {...{ command, output, isLive }}
      isOpenAtFirst={!end?.ok}
    >
      <span className={clsx("shrink-0", tone)}>
        · {end?.ok ? duration(end.durationMs) : (end?.outcome ?? "interrupted")}
      </span>
    </CommandRow>
  );
}
