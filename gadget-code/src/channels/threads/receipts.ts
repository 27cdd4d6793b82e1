// Stores each message, and then acts on a thread's stored messages in order. A message stays open, and so is taken up
// again after a crash, until all that follows from it is stored too.
import type { Model } from "mongoose";
import { isDatabaseFull, isDatabaseOutage } from "../../database/errors.ts";
import { explainFailure } from "../../explain-failure.ts";
import { newId } from "../../ids.ts";
import type { IIncomingMessage } from "../channel.ts";
import type { Courier } from "../delivery/courier.ts";
import { deliveryModel } from "../delivery/delivery-model.ts";
import { digestOf, threadIdOf } from "../delivery/derived-ids.ts";
import { Lanes } from "../delivery/lanes.ts";
import type { IHeldChannel } from "../held-channel.ts";
import { type ILinkRecord, linkModel } from "../link-model.ts";
import { parseCommand } from "./commands.ts";
import { Conversation, type IOutcome, say } from "./conversation.ts";
import {
  HANDLED,
  type IQuestionKey,
  type IReceiptRecord,
  type IReceivedMessage,
  receiptModel,
} from "./receipt-model.ts";
import { type IThreadServices, Thread } from "./thread.ts";
import { type IThreadRecord, threadModel } from "./thread-model.ts";

export class Receipts {
  readonly #receipts: Model<IReceiptRecord>;
  readonly #threads: Model<IThreadRecord>;
  readonly #lanes: Lanes;

  constructor(
    private readonly held: IHeldChannel,
    private readonly courier: Courier,
    private readonly parts: IThreadServices,
  ) {
    this.#receipts = receiptModel(parts.connection);
    this.#threads = threadModel(parts.connection);
    this.#lanes = new Lanes(
      (thread) => this.#serve(thread),
      (error) => explainFailure(error, parts.logger),
      held.signal,
    );
  }

  async receive(link: ILinkRecord, incoming: IIncomingMessage): Promise<void> {
    const { key, place, isPrivate, isAddressed, hasMedia } = incoming;
    const text = incoming.text.replace(/\r\n?/g, "\n").trim();
    const _id = threadIdOf(link, place);
    if (isAddressed) {
      const $setOnInsert = { channel: link.channel, user: link.user, place, isPrivate, session: newId() };
      await this.#threads.updateOne({ _id }, { $setOnInsert }, { upsert: true });
    } else if (!place.thread || !text || !(await this.#threads.exists({ _id }))) return;
    const question = await this.#openQuestionOf(_id);
    await this.#store(link, _id, key, { text, isAddressed, hasMedia, ...(question && { question }) });
  }

  /** A button stands for a command. False when the thread is another person's. */
  async receiveCommand(link: ILinkRecord, thread: string, text: string): Promise<boolean> {
    if (!(await this.#threads.exists({ _id: thread, channel: link.channel, user: link.user }))) return false;
    await this.#store(link, thread, `press ${newId()}`, { text, isAddressed: true, hasMedia: false });
    return true;
  }

  /** Takes up what an earlier holder left. */
  async resume(): Promise<void> {
    const threads = await this.#receipts.distinct("thread", { channel: this.held.id, isOpen: true });
    for (const thread of threads) this.#lanes.wake(thread);
  }

  async #store(link: ILinkRecord, thread: string, key: string, message: IReceivedMessage): Promise<void> {
    const { _id, channel, user } = link;
    const receipt = {
      createdAt: new Date(),
      channel,
      link: _id,
      user,
      thread,
      session: newId(),
      message,
      isOpen: true,
    };
    await this.#receipts.updateOne({ _id: digestOf(channel, key) }, { $setOnInsert: receipt }, { upsert: true });
    this.#lanes.wake(thread);
  }

  /** The newest, which is the one that the person is looking at. */
  async #openQuestionOf(thread: string): Promise<IQuestionKey | undefined> {
    const deliveries = await deliveryModel(this.parts.connection)
      .find({ thread, isOpen: true }, "turn requests")
      .sort({ createdAt: 1 })
      .lean();
    const questions = deliveries.flatMap(({ turn, requests = {} }) =>
      Object.entries(requests).flatMap(([seq, { isOpen, isQuestion }]) =>
        turn && isOpen && isQuestion ? { turn, seq: Number(seq) } : [],
      ),
    );
    return questions.at(-1);
  }

  async #serve(thread: string): Promise<void> {
    const open = await this.#receipts
      .find({ channel: this.held.id, thread, isOpen: true })
      .sort({ createdAt: 1, session: 1 })
      .lean();
    for (const receipt of open) {
      this.held.signal.throwIfAborted();
      await this.#handle(receipt);
      await this.#receipts.updateOne({ _id: receipt._id }, HANDLED);
    }
  }

  async #handle(receipt: IReceiptRecord): Promise<void> {
    const { connection, accounts } = this.parts;
    const { _id, link, user, thread, message } = receipt;
    // It may have waited, and its sender have been unlinked or banned meanwhile.
    const [record, isLinked, account] = await Promise.all([
      this.#threads.findById(thread).lean(),
      linkModel(connection).exists({ _id: link, user }),
      accounts.getUser(user),
    ]);
    if (!message || !record || !isLinked || account?.isBanned !== false) return;
    const { reply, turn } = await this.#act(receipt, record, message);
    const address = { link, user, thread, place: record.place, isPrivate: record.isPrivate };
    if (reply) await this.courier.owe({ _id: digestOf(_id, "reply"), ...address, message: reply });
    if (turn) await this.courier.owe({ _id: digestOf(_id, "turn"), ...address, session: turn.session, turn: turn._id });
  }

  async #act(receipt: IReceiptRecord, record: IThreadRecord, message: IReceivedMessage): Promise<IOutcome> {
    try {
      return await new Conversation(this.parts, receipt, await Thread.open(this.parts, record)).take(message);
    } catch (error) {
      if (isDatabaseOutage(error) || isDatabaseFull(error)) throw error;
      const isPrompt = !parseCommand(message.text);
      return say(explainFailure(error, this.parts.logger).message, isPrompt && "Your message was not run.");
    }
  }
}
