import { type IChatService, startChatService, until } from "@gadget/testkit";
import pino from "pino";
import { onTestFinished } from "vitest";
import { openChannel } from "../../src/channels/adapters/open-channel.ts";

export const KINDS = ["telegram", "slack", "discord"] as const;

export const saying = (text) => ({ blocks: [{ kind: "text", text }] });

/** A stand-in and a bot of its own, which end with the test. */
export async function startBot(kind) {
  const service = await startChatService(kind);
  onTestFinished(() => service.close());
  return { service, ...(await openBot(service)) };
}

/** An adapter that records all that it hands over and logs. */
export async function openBot(service: IChatService, settings = {}) {
  const [heard, pressed, lost, log] = [[], [], [], []];
  const logger = pino({ level: "trace" }, { write: (line) => log.push(line) });
  const channel = await openChannel(service.kind, { ...service.settings, ...settings }, logger);
  onTestFinished(() => channel.disconnect());
  const recording = {
    onMessage: async (message) => void heard.push(message),
    onPress: async (press) => `Noted ${pressed.push(press)}.`,
    onLost: (error) => lost.push(error),
  };
  return {
    channel,
    heard,
    pressed,
    lost,
    log,
    connect: (handlers = {}) => channel.connect({ ...recording, ...handlers }),
    waitToHear: (text) => until(`"${text}"`, () => heard.findLast((message) => message.text === text)),
  };
}
