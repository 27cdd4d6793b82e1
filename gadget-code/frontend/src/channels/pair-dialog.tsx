import { CHANNEL_KINDS, type IListedChannel, type IPairingCode } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck, ExternalLink } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button, buttonClass, Spinner } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { CommandLine } from "../ui/copy.tsx";
import { Dialog, DialogActions } from "../ui/dialog.tsx";
import { Loaded } from "../ui/states.tsx";

export function PairDialog({ channel, onClose }: { channel: IListedChannel; onClose(): void }): ReactNode {
  const { api, queryClient } = useServices();
  const [knownIds] = useState(() => new Set(channel.links.map(({ _id }) => _id)));
  const [attempt, setAttempt] = useState(0);
  const code = useQuery({
    queryKey: ["pairingCode", channel._id, attempt],
    async queryFn() {
      const created = await api.createPairingCode({ id: channel._id });
      // Until the list knows of the code, it would look like one that has stopped working.
      await queryClient.invalidateQueries({ queryKey: ["channels"] });
      return created;
    },
    staleTime: "static",
    gcTime: 0,
  });
  const newcomer = channel.links.find(({ _id }) => !knownIds.has(_id));

  return (
    <Dialog title={`Pair with ${channel.name}`} onClose={onClose}>
      <div className="flex flex-col gap-3">
        <div role="status" className="flex flex-col gap-3">
          {newcomer ? (
            <p className="flex gap-2">
              <CircleCheck className="mt-0.75 text-good" />
              <span className="wrap-anywhere min-w-0">
                {newcomer.senderName} is paired, and can now give work as you.
              </span>
            </p>
          ) : (
            <Loaded query={code}>
              {(created) =>
                created.expiresAt === channel.codeExpiresAt ? (
                  <Instructions channel={channel} created={created} />
                ) : (
                  <Callout tone="warning" action={<Button onClick={() => setAttempt(attempt + 1)}>New code</Button>}>
                    That code no longer works. It expired, was replaced, or was posted in a group.
                  </Callout>
                )
              }
            </Loaded>
          )}
        </div>
        <DialogActions>
          <Button variant={newcomer ? "primary" : "plain"} onClick={onClose}>
            {newcomer ? "Done" : "Close"}
          </Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}

function Instructions({ channel, created }: { channel: IListedChannel; created: IPairingCode }): ReactNode {
  const { title } = CHANNEL_KINDS[channel.kind];
  return (
    <>
      <p className="wrap-anywhere text-ink-soft">
        In {title}, send this code to {channel.name} in a private chat.
      </p>
      <div className="[&_code]:text-lg [&_code]:tracking-widest [&>div]:items-center">
        <CommandLine command={created.code} copyLabel="Copy code" />
      </div>
      {created.url && (
        <a href={created.url} target="_blank" rel="noreferrer" className={buttonClass("primary")}>
          Open in {title} <ExternalLink />
        </a>
      )}
      <p className="text-ink-faint text-xs">
        It works once, for 10 minutes. Show it to nobody: whoever sends it can give work as you.
      </p>
      {channel.isConnected ? (
        <p className="flex items-center gap-2 text-ink-soft">
          <Spinner /> Waiting for your message…
        </p>
      ) : (
        <Callout tone="warning">The bot is not connected just now, so it may miss your message.</Callout>
      )}
    </>
  );
}
