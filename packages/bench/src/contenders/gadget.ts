import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { type ITurnEventsMessage, unwrapReply } from "@gadget/api";
import { type Files, startStack, watchSessions } from "@gadget/testkit";
import type { IChat, IContender } from "./contender.ts";

const SLOTS = 50;

export async function startGadget(files: Files): Promise<IContender> {
  const stack = await startStack({ slots: SLOTS });
  const [drone] = (await stack.api.listDrones()).items;
  assert.equal(drone?.isolation, "sandbox", drone?.isolationProblem);
  const project = await stack.addProject(files);
  const { socket } = await watchSessions(stack.url, stack.user.token, []);
  const ends = new EventEmitter().setMaxListeners(0);
  const texts = new Map<string, string>();
  /** The turns with an edit that no checkpoint has followed yet. */
  const unsaved = new Set<string>();
  socket.off("turnEvents").on("turnEvents", ({ sessionId, turnId, events }: ITurnEventsMessage) => {
    for (const event of events) {
      if (event.type === "response") texts.set(turnId, (texts.get(turnId) ?? "") + event.text);
      if (event.type === "toolStarted") assert(!unsaved.has(turnId), "An edit had no checkpoint.");
      if (event.type === "toolResult" && event.details?.kind === "change") unsaved.add(turnId);
      if (event.type === "checkpoint") unsaved.delete(turnId);
      if (event.type === "workOrderComplete") ends.emit(sessionId, event.error, texts.get(turnId) ?? "");
    }
  });

  async function newChat(): Promise<IChat> {
    const session = await stack.bench.addSession(project);
    const sessionId = session._id;
    unwrapReply(await socket.emitWithAck("watchSession", { sessionId }));
    return {
      async ask(content) {
        const ended = once(ends, sessionId);
        unwrapReply(await socket.emitWithAck("submitPrompt", { sessionId, content }));
        const [error, text] = await ended;
        if (error) throw new Error(error);
        return text;
      },
      readFile: (path) => stack.bench.file(session, path),
      page: {
        url: `${stack.url}/projects/${project._id}/chat-session/${sessionId}`,
        headers: { authorization: `Bearer ${stack.user.token}` },
      },
    };
  }

  return {
    model: stack.model,
    tools: {
      read: (path) => ["read", { path }],
      edit: (path, oldText, newText) => ["edit", { path, oldText, newText }],
      shell: (command) => ["shell", { command }],
    },
    hasParallelChats: true,
    workerPid: Number(stack.drone.child.pid),
    otherPids: [Number(stack.web.child.pid), await stack.mongodPid()],
    newChat,
    async close() {
      socket.close();
      await stack.close();
    },
  };
}
