import { CHANNEL_KINDS, type IListedChannel } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { MessagesSquare } from "lucide-react";
import { type ReactNode, useState } from "react";
import { itemsOf, useServiceInfo } from "../service/queries.ts";
import { useIsLinkLost, useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { CommandLine } from "../ui/copy.tsx";
import { StatusLabel } from "../ui/marks.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { LinkRow } from "./link-row.tsx";
import { PairDialog } from "./pair-dialog.tsx";

/** Nothing announces what the command line changes, or that a code has expired. */
const REFRESH_MS = 3000;
const LEAD = "Start a task from a chat app, approve its commands and get the result. Pair with a bot first.";

export function ChannelSettings(): ReactNode {
  const { api } = useServices();
  const query = useQuery({
    queryKey: ["channels"],
    queryFn: () => api.listChannels(),
    select: itemsOf,
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
  useTitle("Channels");
  return (
    <Loaded query={query}>
      {(channels) => (
        <Section title="Chat bots" lead={LEAD}>
          {channels.length === 0 ? (
            <NoChannels />
          ) : (
            <ul className="divide-y">
              {channels.map((channel) => (
                <ChannelRow key={channel._id} channel={channel} />
              ))}
            </ul>
          )}
        </Section>
      )}
    </Loaded>
  );
}

function NoChannels(): ReactNode {
  const { user } = useServices();
  const service = useServiceInfo().data;
  const command = service && (
    <div className="text-left">
      <CommandLine command={`${service.cliCommand} channel add telegram`} />
    </div>
  );
  return (
    <EmptyState icon={MessagesSquare} title="No channels yet" action={command}>
      {user.isAdmin ? "Make" : "Ask an admin to make"} a bot in Telegram, Slack or Discord, and add it where Gadget Code
      was started.
    </EmptyState>
  );
}

function ChannelRow({ channel }: { channel: IListedChannel }): ReactNode {
  const { user } = useServices();
  const isLinkLost = useIsLinkLost();
  const [isPairing, setIsPairing] = useState(false);
  const { name, kind, isConnected, links } = channel;
  return (
    <li aria-label={name}>
      <div className="flex items-center gap-3 px-4 py-2.5">
        <div className="min-w-0 flex-1">
          <div className="flex items-center gap-2.5">
            <span className="truncate font-medium">{name}</span>
            <StatusLabel
              tone={isConnected && !isLinkLost ? "good" : "off"}
              text={isLinkLost ? "unknown" : isConnected ? "connected" : "not connected"}
            />
          </div>
          <p className="text-ink-faint text-xs">
            {CHANNEL_KINDS[kind].title}
            {links.length === 0 && " · You have not paired"}
            {!isConnected && user.isAdmin && (
              <>
                {" · "}
                <code className="code">channel ls</code> says why
              </>
            )}
          </p>
        </div>
        <Button size="small" variant={links.length === 0 ? "primary" : "plain"} onClick={() => setIsPairing(true)}>
          {links.length === 0 ? "Pair" : "Pair another"}
        </Button>
      </div>
      {links.length > 0 && (
        <ul className="divide-y border-t bg-panel">
          {links.map((link) => (
            <LinkRow key={link._id} link={link} botName={name} />
          ))}
        </ul>
      )}
      {isPairing && <PairDialog channel={channel} onClose={() => setIsPairing(false)} />}
    </li>
  );
}
