import {
  type ButtonInteraction,
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  MessageFlags,
  Options,
  Partials,
  type RESTOptions,
} from "discord.js";
import type { Logger } from "pino";
import type { ChannelError } from "../../channel.ts";
import { unreachable } from "../failures.ts";
import type { Intake } from "../intake.ts";
import { explain, failureOf, failureOfClose } from "./explain.ts";
import { inItsThread, messageOf, pressOf } from "./incoming.ts";
import { bodyOf } from "./markup.ts";

const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;
/** The library would try to connect for ever, and without a word. */
const CONNECTING_MS = 12_000;

/** Resolves once it is connected, and stays so until the intake ends. */
export function openGateway(token: string, rest: Partial<RESTOptions>, intake: Intake, logger: Logger): Promise<void> {
  const client = new Client({
    intents: [Guilds, GuildMessages, DirectMessages, MessageContent],
    // A private chat is not announced before its first message.
    partials: [Partials.Channel],
    makeCache: Options.cacheWithLimits({ ...Options.DefaultMakeCacheSettings, MessageManager: 0 }),
    rest,
  });
  catchFaults(client, ({ name }) => logger.warn({ name }, "A Discord event could not be read"));
  client.on(Events.MessageCreate, async (message) => {
    const incoming = messageOf(message);
    if (incoming) await intake.message(incoming.place.chat, () => inItsThread(incoming, message));
  });
  client.on(Events.InteractionCreate, async (interaction) => {
    if (interaction.isButton()) await takePress(interaction, intake);
  });

  return new Promise((resolve, reject) => {
    let isOpen = false;
    let deadline: NodeJS.Timeout | undefined;

    function fail(error: ChannelError): void {
      if (isOpen) return void intake.lose(error);
      reject(error);
      intake.end();
    }
    function startDeadline(): void {
      if (!intake.signal.aborted) deadline ??= setTimeout(() => fail(unreachable("Discord")), CONNECTING_MS);
    }
    function stopDeadline(): void {
      clearTimeout(deadline);
      deadline = undefined;
    }

    client.on(Events.ShardReconnecting, startDeadline);
    client.on(Events.ShardResume, stopDeadline);
    client.on(Events.ShardDisconnect, ({ code }) => fail(failureOfClose(code)));
    client.ws.on(GatewayDispatchEvents.Ready, () => {
      stopDeadline();
      isOpen = true;
      resolve();
    });
    intake.signal.addEventListener("abort", () => {
      stopDeadline();
      resolve();
      void client.destroy();
    });
    startDeadline();
    client.login(token).catch((error) => {
      const isBadToken = error?.code === DiscordjsErrorCodes.TokenInvalid;
      fail(isBadToken ? failureOfClose(GatewayCloseCodes.AuthenticationFailed) : failureOf(error));
    });
  });
}

/** An event of a shape that the library does not expect would otherwise end the whole process. */
function catchFaults(client: Client, report: (error: Error) => void): void {
  const manager = client.ws as unknown as { handlePacket(...parts: unknown[]): void };
  const handlePacket = manager.handlePacket.bind(manager);
  manager.handlePacket = (...parts) => {
    try {
      handlePacket(...parts);
    } catch (error) {
      report(error as Error);
    }
  };
  client.on(Events.Error, report);
}

/** Discord waits three seconds for an answer, so the press is acknowledged while the handler runs. */
async function takePress(interaction: ButtonInteraction, intake: Intake): Promise<void> {
  const acknowledged = interaction.deferUpdate().catch(() => undefined);
  await intake.press(pressOf(interaction), async (text) => {
    await acknowledged;
    const { content } = bodyOf({ blocks: [{ kind: "text", text }] });
    const flags = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds;
    await interaction.followUp({ content: content ?? "", flags, allowedMentions: { parse: [] } }).catch(explain);
  });
}
