// Brings a chat up to date with a turn: it compares what the log says with what the delivery says was shown. Each
// message is sent first and noted after, so a crash in between repeats that one message, and never loses it.
import { EMPTY_TRANSCRIPT, extendTranscript, type IApprovalItem, type ITranscript } from "@gadget/api";
import { LRUCache } from "lru-cache";
import type { Model } from "mongoose";
import { reasonToWait } from "../../headless/waiting.ts";
import type { IOutgoingMessage } from "../channel.ts";
import type { IHeldChannel } from "../held-channel.ts";
import type { ILinkRecord } from "../link-model.ts";
import { heading, linkTo } from "./blocks.ts";
import { closing, deliveryModel, type IDeliveryRecord, type IPosted } from "./delivery-model.ts";
import { digestOf } from "./derived-ids.ts";
import type { IDeliveryParts } from "./parts.ts";
import type { Post } from "./post.ts";
import { closedRequestMessage, type ITurnContext, openRequestMessage } from "./request-message.ts";
import { type IToldTurn, progressMessage, resultMessage } from "./turn-messages.ts";

/** For a whole chat. Progress so takes at most half of its rate, and leaves the rest to requests and results. */
const PROGRESS_MS = { private: 3000, group: 6000 };
const FOLLOWED_TURNS = 200;
const FORGOTTEN_AFTER_MS = 60_000;

export class TurnTeller {
  readonly #deliveries: Model<IDeliveryRecord>;
  /** Saves reading a running turn's log from its start each time. */
  readonly #transcripts = new LRUCache<string, ITranscript>({
    max: FOLLOWED_TURNS,
    ttl: FORGOTTEN_AFTER_MS,
    ttlAutopurge: true,
  });
  /** The deliveries whose progress was brought up to date a moment ago. */
  readonly #resting = new LRUCache<string, true>({ ttl: PROGRESS_MS.private, ttlAutopurge: true });

  constructor(
    private readonly held: IHeldChannel,
    private readonly post: Post,
    private readonly parts: IDeliveryParts,
  ) {
    this.#deliveries = deliveryModel(parts.connection);
  }

  /** `working` is how many turns are showing their progress in this chat. They share its edits equally. */
  async tell(delivery: IDeliveryRecord, turn: IToldTurn, link: ILinkRecord, working: number): Promise<void> {
    const { _id, place, progress, isPrivate } = delivery;
    const isNotification = delivery.switch !== undefined;
    const isProgressDue = !isNotification && (turn.isOpen ? !this.#resting.has(_id) : progress !== undefined);
    const isAsking = turn.isWaitingForApproval || Object.values(delivery.requests ?? {}).some(({ isOpen }) => isOpen);
    if (turn.isOpen && !isProgressDue && !isAsking) return;

    const [transcript, { context, projectName }] = await Promise.all([
      this.#read(turn),
      this.#describe(delivery, turn, link),
    ]);
    if (isProgressDue) {
      const subject = context.subject ?? projectName;
      const message = progressMessage(turn, transcript, subject, await this.#reasonToWait(turn));
      const posted = await this.#show(delivery, progress, message, "progress");
      if (posted !== progress) await this.#note(delivery, { progress: posted });
      this.#resting.set(_id, true, { ttl: PROGRESS_MS[isPrivate ? "private" : "group"] * Math.max(1, working) });
    }
    for (const item of transcript.items) {
      if (item.kind === "approval") await this.#showRequest(delivery, turn, item, context);
    }
    if (turn.isOpen) return;
    // Whoever stopped a turn in the IDE knows of it.
    const isNews = !turn.steeredInto && !(isNotification && turn.status === "stopped");
    if (isNews) await this.post.send(place, resultMessage(turn, transcript, context), `${_id} result`);
    await this.#deliveries.updateOne({ _id }, closing());
    this.#transcripts.delete(turn._id);
  }

  /** Leaves no message that still looks live, when there will be no more to tell. */
  async withdraw({ place, progress, requests = {} }: IDeliveryRecord, reason: string): Promise<void> {
    for (const posted of [progress, ...Object.values(requests).filter(({ isOpen }) => isOpen)]) {
      if (posted?.messageId) await this.post.edit(place, posted.messageId, { blocks: [heading(reason)] });
    }
  }

  async #showRequest(
    delivery: IDeliveryRecord,
    turn: IToldTurn,
    item: IApprovalItem,
    context: ITurnContext,
  ): Promise<void> {
    const { seq, request } = item;
    const before = delivery.requests?.[seq];
    // An answer waits with the turn until its drone logs it.
    const answer = item.isOpen ? turn.answers.find(({ requestSeq }) => requestSeq === seq) : item.answer;
    const isOpen = item.isOpen && !answer;
    if (isOpen ? before?.shown : !before?.isOpen) return;

    const state = { isOpen, isQuestion: request.kind === "question" };
    const note = (posted?: IPosted): Promise<void> =>
      this.#note(delivery, { [`requests.${seq}`]: { ...posted, ...state } });
    // Noted first too, so that an answer which is typed at once is known for one.
    if (!before) await note();
    const message = isOpen
      ? openRequestMessage(item, context, this.held.channel)
      : closedRequestMessage(request, answer, context);
    await note(isOpen || before?.shown ? await this.#show(delivery, before, message, `request ${seq}`) : undefined);
  }

  /** Sends it the first time, and later edits it if it has changed. */
  async #show(
    { _id, place }: IDeliveryRecord,
    before: IPosted | undefined,
    message: IOutgoingMessage,
    name: string,
  ): Promise<IPosted> {
    const shown = digestOf(message);
    if (before?.shown === shown) return before;
    if (!before?.shown) return { shown, messageId: await this.post.send(place, message, `${_id} ${name}`) };
    if (before.messageId) await this.post.edit(place, before.messageId, message);
    return { ...before, shown };
  }

  async #note({ _id }: IDeliveryRecord, fields: object): Promise<void> {
    await this.#deliveries.updateOne({ _id }, { $set: fields }, { ignoreUndefined: true });
  }

  async #read(turn: IToldTurn): Promise<ITranscript> {
    let transcript = this.#transcripts.get(turn._id) ?? EMPTY_TRANSCRIPT;
    for (let hasMore = true; hasMore; ) {
      const { items, next } = await this.parts.log.readPage(turn, transcript.lastSeq);
      const longer = extendTranscript(transcript, items);
      hasMore = next !== null && longer !== transcript;
      transcript = longer;
    }
    this.#transcripts.set(turn._id, transcript);
    return transcript;
  }

  /** A group is not told a project's name. */
  async #describe(
    delivery: IDeliveryRecord,
    turn: IToldTurn,
    { senderName }: ILinkRecord,
  ): Promise<{ context: ITurnContext; projectName: string }> {
    const { sessions, projects, serverUrl } = this.parts;
    const [session, project] = await Promise.all([
      sessions.own(turn.user, turn.session),
      projects.own(turn.user, turn.project),
    ]);
    const named = delivery.switch && `${session.name} · ${project.name}`;
    const subject = delivery.isPrivate ? named : `For ${senderName}`;
    return { context: { turnId: turn._id, subject, link: linkTo(serverUrl, session) }, projectName: project.name };
  }

  async #reasonToWait({ _id, user, isOpen }: IToldTurn): Promise<string | undefined> {
    if (!isOpen) return undefined;
    const [turns, drones] = await Promise.all([this.parts.turns.listOpen(user), this.parts.drones.listFor(user)]);
    return reasonToWait(_id, { turns, drones });
  }
}
