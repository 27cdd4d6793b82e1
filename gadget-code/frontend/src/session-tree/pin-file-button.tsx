import type { IChatSession } from "@gadget/api";
import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Tooltip } from "../ui/tooltip.tsx";
import { hasMark, PIN_EFFECT, useToggleMark } from "./marks.ts";

export function PinFileButton({ session, path }: { session: IChatSession; path: string }): ReactNode {
  const toggle = useToggleMark(session);
  const isPinned = hasMark(session, "file", path);
  return (
    <Tooltip text={isPinned ? "Unpin file" : `Pin file. ${PIN_EFFECT}`}>
      <Button
        variant="quiet"
        size="icon"
        aria-label="Pin file"
        aria-pressed={isPinned}
        onClick={() => toggle("file", path)}
      >
        <Pin className={isPinned ? "fill-current text-brand-ink" : undefined} />
      </Button>
    </Tooltip>
  );
}
