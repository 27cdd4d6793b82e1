import type { IChatSession } from "@gadget/api";
import { FoldVertical } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { isCompaction } from "../turns/compaction.tsx";
import { isOpen, type SessionReader } from "../turns/session-reader.ts";
import { Button } from "../ui/button.tsx";
import { countOf, wholeNumber } from "../ui/format.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";
import { Tooltip } from "../ui/tooltip.tsx";

const NEARLY_FULL_PERCENT = 70;

export function ContextGauge({ session, reader }: { session: IChatSession; reader: SessionReader }): ReactNode {
  const { outbox } = useServices();
  const { subscribe, get } = reader.state;
  const context = useSyncExternalStore(
    subscribe,
    () => get().turns?.findLast(({ transcript }) => transcript.context)?.transcript.context,
  );
  const isCompacting = useSyncExternalStore(subscribe, () =>
    get().turns?.some((turn) => isOpen(turn) && isCompaction(turn.head.prompts.user)),
  );
  const isSending = useStore(outbox.pending).some(
    ({ sessionId, prompt }) => sessionId === session._id && isCompaction(prompt),
  );
  const percent = context ? Math.min(100, Math.round((100 * context.tokens) / context.window)) : 0;
  const text = context
    ? `${wholeNumber(context.tokens)} of ${countOf(context.window, "token")}`
    : "Measured with the first reply";
  return (
    <section aria-label="Context" className="px-4 pt-2 pb-3">
      <div className="-mr-2 flex items-center justify-between">
        <h3 className="caption">Context</h3>
        <Tooltip text="Replaces what the model remembers with a summary. The transcript stays whole.">
          <Button
            variant="quiet"
            size="small"
            icon={FoldVertical}
            disabled={!context || session.status === "archived"}
            isBusy={isCompacting || isSending}
            onClick={() => outbox.add(session._id, "/compact")}
          >
            Compact
          </Button>
        </Tooltip>
      </div>
      <ProgressBar percent={percent} tone={percent < NEARLY_FULL_PERCENT ? "brand" : "warn"} className="my-1.5" />
      <p className="flex justify-between text-ink-faint text-xs tabular-nums">
        {text} {context && <span>{percent}%</span>}
      </p>
    </section>
  );
}
