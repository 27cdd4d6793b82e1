// A thread and its chat session. Each change is harmless to repeat, until the thread's next message is taken.
import { GadgetError } from "@gadget/api";
import { chatSessionModel, type IChatSessionRecord } from "../../chat-sessions/chat-session-model.ts";
import { isDuplicateKey } from "../../database/errors.ts";
import { findOpenTurns, type ITurnRecord, turnModel } from "../../turns/turn-model.ts";
import { deliveryModel } from "../delivery/delivery-model.ts";
import type { Deeds } from "./deeds.ts";
import type { IThreadParts } from "./parts.ts";
import { defaultsFor, IF_NONE } from "./setting-options.ts";
import { type ISettings, type IThreadRecord, threadModel } from "./thread-model.ts";

export interface IThreadServices extends IThreadParts {
  deeds: Deeds;
  /** What commands are shown with. */
  mark: string;
}

export class Thread {
  private constructor(
    private readonly parts: IThreadServices,
    readonly record: IThreadRecord,
    /** Null until it is made. A deleted one keeps its settings. */
    readonly session: IChatSessionRecord | null,
    readonly settings: ISettings,
  ) {}

  static async open(parts: IThreadServices, record: IThreadRecord): Promise<Thread> {
    const session = await chatSessionModel(parts.connection).findById(record.session).lean();
    const settings = session ? settingsOf(session) : { ...(await defaultsFor(parts, record.user)), ...record.chosen };
    return new Thread(parts, record, session, settings);
  }

  async submit(prompt: string, clientId: string): Promise<ITurnRecord> {
    const { connection, submissions } = this.parts;
    const { user, session } = this.record;
    const earlier = await turnModel(connection).findOne({ session, clientId }).lean();
    if (earlier) return earlier;
    await this.#prepareSession();
    return (await submissions.submit(user, session, { prompt, clientId })).turn;
  }

  /** The next prompt makes the chat session `sessionId`, with the present settings but for `change`. */
  async startAnew(sessionId: string, change: Partial<ISettings>): Promise<Thread> {
    const chosen = { ...(this.session ? this.settings : this.record.chosen), ...change };
    await threadModel(this.parts.connection).updateOne({ _id: this.record._id }, { session: sessionId, chosen });
    return Thread.open(this.parts, { ...this.record, session: sessionId, chosen });
  }

  /** Changes the chat session that it has. */
  async update({ model, mode, approvals }: Partial<ISettings>): Promise<void> {
    const { user, session } = this.record;
    const changes = {
      ...(model && { providerId: model.provider, selectedModel: model.llm }),
      ...(mode && { mode }),
      ...(approvals && { approvals }),
    };
    await this.parts.sessions.update(user, session, changes);
    await this.parts.deeds.record(user, "updateChatSession", session, changes);
  }

  /** Its chat session's, and those that it started in earlier ones. Newest first. */
  async openTurns(): Promise<ITurnRecord[]> {
    const { connection } = this.parts;
    const { _id: thread, user, session } = this.record;
    const startedHere = { thread, isOpen: true, switch: { $exists: false } };
    const ids = await deliveryModel(connection).distinct("turn", startedHere);
    const turns = turnModel(connection);
    const found = await Promise.all([
      turns.find({ _id: { $in: ids }, isOpen: true, session: { $ne: session } }).lean(),
      findOpenTurns(turns, { _id: session, user }),
    ]);
    return found.flat().sort((a, b) => b.position - a.position);
  }

  /** The services would refuse the same things, but with the IDE's next steps. */
  async #prepareSession(): Promise<void> {
    const { sessions, projects, providers, deeds, mark } = this.parts;
    const { user, session: _id } = this.record;
    const { project: projectId, model, mode, approvals } = this.settings;
    if (!projectId || !model) throw refusal(IF_NONE[projectId ? "model" : "project"]);
    const project = (await projects.list(user)).find((each) => each._id === projectId);
    if (project?.status !== "active") {
      throw refusal(`The project here ${project ? "is archived" : "was deleted"}. Choose another with ${mark}project.`);
    }
    if (this.session?.status === "archived") {
      throw refusal(`The chat session here is archived. Unarchive it in the IDE, or start another with ${mark}new.`);
    }
    if (this.session?.status === "deleted") {
      throw refusal(`The chat session here was deleted. Start another with ${mark}new.`);
    }
    await providers.findModel(model.provider, model.llm, user).catch((error: unknown) => {
      if (!(error instanceof GadgetError)) throw error;
      throw refusal(`The model ${model.llm} is no longer offered. Choose another with ${mark}model.`);
    });
    if (this.session) return;
    const input = { projectId, providerId: model.provider, selectedModel: model.llm, mode, approvals };
    await sessions.create(user, input, { _id }).catch((error: unknown) => {
      if (!isDuplicateKey(error)) throw error;
    });
    await deeds.record(user, "createChatSession", _id, input);
  }
}

function settingsOf({ project, provider, selectedModel, mode, approvals }: IChatSessionRecord): ISettings {
  return { project, model: { provider, llm: selectedModel }, mode, approvals };
}

function refusal(text: string): GadgetError {
  return new GadgetError("conflict", text);
}
