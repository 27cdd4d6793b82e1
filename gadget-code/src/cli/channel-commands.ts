import { CHANNEL_KINDS } from "@gadget/api";
import { adviceOn } from "../channels/advice.ts";
import { type IChannelStatus, titleOf } from "../channels/channel-model.ts";
import { Channels } from "../channels/channels.ts";
import { cliCommand } from "../invocation.ts";
import { audited } from "./audited.ts";
import { parseApiUrl, parseKind, readTokens } from "./channel-input.ts";
import { type IOutputOptions, printJson, printLine, printTable } from "./output.ts";
import { withServices } from "./services.ts";

export async function addChannel(
  typedKind: string,
  typedTokens: string[],
  options: IOutputOptions & { apiUrl?: string },
): Promise<void> {
  const kind = parseKind(typedKind);
  const apiUrl = parseApiUrl(options.apiUrl);
  const tokens = await readTokens(kind, typedTokens);
  await withServices(async (services) => {
    const deed = { action: "channel add", resource: null, fieldsOf: auditFieldsOf };
    const added = await audited(services.audit, deed, () => new Channels(services).add(kind, { ...tokens, apiUrl }));
    if (options.json) printJson(added);
    else if (!added.isNew) printLine(`Replaced the tokens of ${titleOf(added)} (${added._id}). Its links stay.`);
    else
      printLine(
        `Added ${titleOf(added)} (${added._id}). Each person pairs with it in the IDE, under Settings > Channels.`,
      );
  });
}

export function listChannels({ json }: IOutputOptions): Promise<void> {
  return withServices(async (services) => {
    const all = await new Channels(services).list();
    if (json) return printJson(all);
    if (!all.length) return printLine(`No channels yet. Add one with: ${cliCommand()} channel add KIND`);
    printTable(all, {
      ID: (channel) => channel._id,
      KIND: (channel) => CHANNEL_KINDS[channel.kind].title,
      BOT: (channel) => channel.name,
      LINKS: (channel) => String(channel.links),
      STATE: (channel) => (channel.state === "connected" ? channel.state : `${channel.state}: ${adviceOn(channel)}`),
    });
  });
}

export function removeChannel(typed: string): Promise<void> {
  return withServices(async (services) => {
    const channels = new Channels(services);
    const channel = await channels.find(typed);
    const deed = { action: "channel remove", resource: channel._id, fieldsOf: () => auditFieldsOf(channel) };
    await audited(services.audit, deed, () => channels.remove(channel._id));
    printLine(`Removed ${titleOf(channel)}, with its links and threads. Their chat sessions stay in the IDE.`);
  });
}

function auditFieldsOf({ kind, name, apiUrl }: Pick<IChannelStatus, "kind" | "name" | "apiUrl">): object {
  return { kind, name, apiUrl: apiUrl ?? undefined };
}
