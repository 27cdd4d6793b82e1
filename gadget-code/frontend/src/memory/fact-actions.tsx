import type { IFact } from "@gadget/api";
import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { overlayOnDemand } from "../on-demand/on-demand.tsx";
import { IconButton } from "../ui/button.tsx";

const DIALOGS = {
  edit: overlayOnDemand(async () => (await import("./fact-dialogs.tsx")).EditFactDialog),
  forget: overlayOnDemand(async () => (await import("./fact-dialogs.tsx")).ForgetFactDialog),
};

export function FactActions({ fact }: { fact: IFact }): ReactNode {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <div className="flex shrink-0">
      <IconButton icon={Pencil} label="Edit fact" onClick={() => setDialog("edit")} />
      <IconButton icon={Trash2} label="Forget fact" onClick={() => setDialog("forget")} />
      {OpenDialog && <OpenDialog fact={fact} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
