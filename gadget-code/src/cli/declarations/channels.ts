import type { Command } from "commander";
import { JSON_OPTION, lazily } from "./common.ts";

export function addChannelCommands(program: Command): void {
  const action = lazily(() => import("../channel-commands.ts"));
  const channel = program.command("channel").description("manage the chat bots through which people give work");
  channel
    .command("add")
    .description("add a bot, or replace its tokens")
    .argument("<kind>", "telegram, slack or discord")
    .argument(
      "[tokens...]",
      'its token, and for Slack its app token too; "-" reads them from standard input; with none, they are read from ' +
        "TELEGRAM_BOT_TOKEN, SLACK_BOT_TOKEN and SLACK_APP_TOKEN, or DISCORD_BOT_TOKEN, or a terminal asks",
    )
    .option("--api-url <url>", "in place of the chat service's own address, for a proxy or a server of your own")
    .option(...JSON_OPTION)
    .action(action("addChannel"));
  channel
    .command("ls")
    .description("list channels, and whether each is connected")
    .option(...JSON_OPTION)
    .action(action("listChannels"));
  channel
    .command("remove")
    .description("remove a channel, with its links and threads")
    .argument("<channel>", "its id, its bot's name, or its kind")
    .action(action("removeChannel"));
}
