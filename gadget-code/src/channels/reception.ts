// Meets every sender first. Only one who is linked to an account that is not banned gets as far as the attendant.
import { CHANNEL_KINDS, type IUser, messageOf } from "@gadget/api";
import { LRUCache } from "lru-cache";
import type { IButtonPress, IIncomingMessage } from "./channel.ts";
import type { IHolderParts } from "./channel-holder.ts";
import type { IAttendant, IHeldChannel } from "./held-channel.ts";
import type { ILinkRecord } from "./link-model.ts";
import { readPairingText } from "./pairing-text.ts";
import { GUESS_MINUTES, type SenderLimits } from "./sender-limits.ts";

interface IReceptionParts extends IHolderParts {
  limits: SenderLimits;
}

interface ILinked {
  link: ILinkRecord;
  user: IUser;
}

const WHERE = "Gadget Code, under Settings > Channels";
const BURNT = `Others can read this chat, so that code no longer works. Make a new one in ${WHERE}, and send it to me in a private chat.`;
const WRONG_CODE = `That code is wrong, used or expired. Make a new one in ${WHERE}.`;
const TOO_MANY_GUESSES = `Too many wrong codes. Wait ${GUESS_MINUTES} minutes, then make a new one.`;
const BANNED = "Your Gadget Code account is banned. Ask an administrator.";

export class Reception {
  readonly #held: IHeldChannel;
  readonly #parts: IReceptionParts;
  readonly #mark: string;
  /** Slack delivers a mention in a group twice. */
  readonly #answeredInGroups = new LRUCache<string, true>({ max: 100 });
  #attendant?: Promise<IAttendant>;

  constructor(held: IHeldChannel, parts: IReceptionParts) {
    this.#held = held;
    this.#parts = parts;
    this.#mark = CHANNEL_KINDS[held.kind].commandMark;
  }

  /** A first message may come before the connection is reported open. */
  open(): Promise<IAttendant> {
    this.#attendant ??= this.#parts.attend(this.#held);
    return this.#attendant;
  }

  async onMessage(message: IIncomingMessage): Promise<void> {
    this.#held.signal.throwIfAborted();
    const { codes, request } = readPairingText(message.text);
    if (!message.isPrivate && codes.length > 0 && (await this.#parts.links.burnCodes(codes, message.key))) {
      return this.#reply(message, BURNT);
    }
    const linked = await this.#linkedAs(message.sender.id);
    if (!linked) return this.#meetStranger(message, codes[0], request === "pair");
    if (message.isAddressed && request === "unlink") return this.#unlink(linked, message);
    if (linked.user.isBanned) return message.isPrivate ? this.#hint(message, BANNED) : undefined;
    if (request !== "pair") return (await this.open()).onMessage(linked.link, message);
    if (message.isAddressed) this.#reply(message, this.#explainLink(linked, message));
  }

  async onPress(press: IButtonPress): Promise<string> {
    this.#held.signal.throwIfAborted();
    const linked = await this.#linkedAs(press.sender.id);
    if (!linked) return `You are not paired. Make a code in ${WHERE}.`;
    return linked.user.isBanned ? BANNED : (await this.open()).onPress(linked.link, press);
  }

  async #linkedAs(sender: string): Promise<ILinked | undefined> {
    const { links, accounts } = this.#parts;
    const link = await links.find(this.#held.id, sender);
    if (!link) return undefined;
    const user = await accounts.getUser(link.user);
    if (user) return { link, user };
    // A backup that ran while its user was removed has the link alone, which would keep this sender from pairing.
    await links.remove(link.user, link._id);
    return undefined;
  }

  async #meetStranger(message: IIncomingMessage, code: string | undefined, isPairing: boolean): Promise<void> {
    if (message.isPrivate && (code || isPairing)) return this.#tryCode(message, code);
    if (!message.isAddressed) return;
    const chat = message.isPrivate ? "here" : "in a private chat";
    await this.#hint(
      message,
      `I answer only people who have paired. Make a code in ${WHERE}, and send it to me ${chat}.`,
    );
  }

  async #tryCode(message: IIncomingMessage, code: string | undefined): Promise<void> {
    const { limits } = this.#parts;
    const guess = await limits.guess(this.#held.id, message.sender.id);
    if (guess === "refused") return;
    const linked = guess === "allowed" && code && (await this.#pair(message, code));
    if (!linked) return this.#answerStranger(message, guess === "last" ? TOO_MANY_GUESSES : WRONG_CODE);
    await limits.forgetGuesses(this.#held.id, message.sender.id);
    await this.#record("pairSender", linked);
    this.#reply(message, this.#explainLink(linked, message));
  }

  async #pair(message: IIncomingMessage, code: string): Promise<ILinked | undefined> {
    const { links, accounts } = this.#parts;
    const taken = await links.takeCode(this.#held.id, code, message.key);
    const user = taken && (await accounts.getUser(taken._id));
    if (!taken || !user || user.isBanned) return undefined;
    const link = await links.add(taken, message);
    return link && { link, user };
  }

  /** Names the account, because the code may have been a stranger's. */
  #explainLink({ link, user }: ILinked, message: IIncomingMessage): string {
    const unlink = `${this.#mark}unlink`;
    if (!message.isPrivate) return "You are paired already.";
    return link.pairedBy === message.key
      ? `Paired with ${user.email}. What you send me now goes to that account. If it is not yours, send ${unlink}. Otherwise, send ${this.#mark}help to begin.`
      : `You are paired with ${user.email} already. To pair with another account, send ${unlink} first.`;
  }

  async #unlink(linked: ILinked, message: IIncomingMessage): Promise<void> {
    await this.#parts.links.remove(linked.link.user, linked.link._id);
    await this.#record("unlinkSender", linked);
    this.#reply(message, `Unlinked. To pair again, make a code in ${WHERE}.`);
  }

  #record(action: string, { link, user }: ILinked): Promise<void> {
    const details = { channel: link.channel, sender: link.sender, senderName: link.senderName };
    return this.#parts.audit.record({ actor: user.email, address: null, action, resource: link._id, details }, "ok");
  }

  async #hint(message: IIncomingMessage, text: string): Promise<void> {
    if (await this.#parts.limits.mayHint(this.#held.id, message.sender.id)) await this.#answerStranger(message, text);
  }

  async #answerStranger(message: IIncomingMessage, text: string): Promise<void> {
    if (await this.#parts.limits.mayAnswerStranger(this.#held.id)) this.#reply(message, text);
  }

  /** Not waited for: a reply that is slow or lost must hold up nobody's messages. */
  #reply({ place, key, isPrivate }: IIncomingMessage, text: string): void {
    if (this.#answeredInGroups.has(key)) return;
    if (!isPrivate) this.#answeredInGroups.set(key, true);
    this.#held.channel.send(place, { blocks: [{ kind: "text", text }] }, `pairing ${key}`).catch((error) => {
      this.#parts.logger.info({ channel: this.#held.id }, `A reply was not sent. ${messageOf(error)}`);
    });
  }
}
