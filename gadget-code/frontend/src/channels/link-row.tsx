import type { IChannelLink, IChannelLinkChanges } from "@gadget/api";
import { UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { Switch } from "../ui/switch.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";

export function LinkRow({ link, botName }: { link: IChannelLink; botName: string }): ReactNode {
  const { api, queryClient } = useServices();
  const [isUnlinking, setIsUnlinking] = useState(false);

  async function unlink(): Promise<void> {
    await api.deleteChannelLink({ id: link._id });
    await queryClient.invalidateQueries({ queryKey: ["channels"] });
  }

  return (
    <li aria-label={link.senderName} className="px-4 py-2.5">
      <div className="flex items-center gap-3">
        <UserRound className="text-ink-faint" />
        <div className="min-w-0 flex-1">
          <p className="truncate font-medium">{link.senderName}</p>
          <p className="text-ink-faint text-xs">
            Paired <TimeAgo time={link.createdAt} />
          </p>
        </div>
        <Button size="small" onClick={() => setIsUnlinking(true)}>
          Unlink
        </Button>
      </div>
      <div className="mt-1 flex gap-x-6 pl-6.5 max-sm:flex-col max-sm:*:justify-between">
        <NotifySwitch link={link} field="notifiesOfTurns">
          Notify me of turns from the IDE
        </NotifySwitch>
        <NotifySwitch link={link} field="notifiesOfSchedules">
          Notify me of scheduled runs
        </NotifySwitch>
      </div>
      {isUnlinking && (
        <RemovalDialog verb="Unlink" name={link.senderName} remove={unlink} onClose={() => setIsUnlinking(false)}>
          {botName} stops answering them, and sends them nothing more. Your chat sessions stay.
        </RemovalDialog>
      )}
    </li>
  );
}

interface INotifySwitchProps {
  link: IChannelLink;
  field: keyof IChannelLinkChanges;
  children: ReactNode;
}

function NotifySwitch({ link, field, children }: INotifySwitchProps): ReactNode {
  const { api, queryClient } = useServices();
  const change = useAction(async (isOn: boolean) => {
    await api.updateChannelLink({ id: link._id, body: { [field]: isOn } });
    await queryClient.invalidateQueries({ queryKey: ["channels"] });
  });
  return (
    <Switch isOn={change.isPending ? change.variables : link[field]} onChange={change.mutate}>
      {children}
    </Switch>
  );
}
