import { unwrapReply } from "@gadget/api";
import { type IEndedTurn, type ScriptStep, type Stack, watchSessions } from "@gadget/testkit";

export interface ITimedTurn extends IEndedTurn {
  /** By `performance.now()`. */
  sentAt: number;
}

/** Learns of the turn's end from a socket, as the IDE does. Asking again and again would slow what is being timed. */
export async function runQuietly(stack: Stack, session: { _id: string }, steps: ScriptStep[]): Promise<ITimedTurn> {
  const { socket } = await watchSessions(stack.url, stack.user.token, [session._id]);
  try {
    const ended = new Promise<void>((resolve) => {
      socket.off("turnEvents").on("turnEvents", ({ events }) => {
        if (events.at(-1)?.type === "workOrderComplete") resolve();
      });
    });
    const { prompt: content, requests } = stack.model.script(steps);
    const sentAt = performance.now();
    const turn = unwrapReply(await socket.emitWithAck("submitPrompt", { sessionId: session._id, content }));
    await ended;
    return { ...(await stack.bench.finish({ id: turn._id, requests })), sentAt };
  } finally {
    socket.close();
  }
}
