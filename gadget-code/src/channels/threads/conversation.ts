// What one message does to its thread, and what is said in reply.
import { approvalAnswerSchema, countOf, GadgetError, parseInput } from "@gadget/api";
import type { ITurnRecord } from "../../turns/turn-model.ts";
import type { IOutgoingMessage } from "../channel.ts";
import { heading, lines, linkTo } from "../delivery/blocks.ts";
import { writeButtonData } from "../delivery/button-data.ts";
import { clientIdOf } from "../delivery/derived-ids.ts";
import { helpOf, type ICommand, parseCommand, SETTING_NAMES, type SettingName } from "./commands.ts";
import { matchOptions } from "./match-options.ts";
import type { IQuestionKey, IReceiptRecord, IReceivedMessage } from "./receipt-model.ts";
import { chosenIdOf, IF_NONE, type IOption, optionsFor } from "./setting-options.ts";
import type { IThreadServices, Thread } from "./thread.ts";
import type { ISettings } from "./thread-model.ts";

export interface IOutcome {
  reply?: IOutgoingMessage;
  turn?: ITurnRecord;
}

const LISTED_OPTIONS = 12;
const NO_MEDIA = "Files, pictures and voice are not passed on from a chat.";
const IDLE = "Nothing is running here.";
const POLICIES = "With ask, every change waits for you. With auto, what stays in the sandbox runs.";

export function say(...texts: (string | false | undefined)[]): IOutcome {
  return { reply: { blocks: lines(...texts) } };
}

export class Conversation {
  constructor(
    private readonly parts: IThreadServices,
    private readonly receipt: IReceiptRecord,
    private readonly thread: Thread,
  ) {}

  async take({ text, isAddressed, hasMedia, question }: IReceivedMessage): Promise<IOutcome> {
    if (!isAddressed && !this.thread.session) return {};
    const command = text || hasMedia ? parseCommand(text) : { name: "help" as const, argument: "" };
    if (!text && hasMedia) return say(`${NO_MEDIA} Type your task, or attach the file in the IDE.`);
    const isAnswer = !command && question && (await this.#answer(question, text));
    const outcome = isAnswer ? {} : await (command ? this.#obey(command) : this.#prompt(this.thread, text));
    return { ...(hasMedia && say(`${NO_MEDIA} The agent has your words alone.`)), ...outcome };
  }

  async #obey({ name, argument }: ICommand): Promise<IOutcome> {
    switch (name) {
      case "help":
        return { reply: { blocks: helpOf(this.parts.mark) } };
      case "status":
        return this.#status();
      case "stop":
        return this.#stop();
      case "new":
        if (!argument) return say(await this.#startAnew({}));
        return this.#prompt(await this.thread.startAnew(this.receipt.session, {}), argument);
      default:
        return this.#choose(name, argument);
    }
  }

  async #prompt(thread: Thread, prompt: string): Promise<IOutcome> {
    return { turn: await thread.submit(prompt, clientIdOf(this.receipt._id)) };
  }

  /** False when the question has closed meanwhile. The words are then a prompt, and so not lost. */
  async #answer(question: IQuestionKey, text: string): Promise<boolean> {
    const given = parseInput(approvalAnswerSchema.omit({ requestSeq: true }), { decision: "allow", reason: text });
    try {
      await this.parts.deeds.answer(this.receipt.user, question, given);
      return true;
    } catch (error) {
      if (error instanceof GadgetError && (error.code === "conflict" || error.code === "not_found")) return false;
      throw error;
    }
  }

  async #startAnew(change: Partial<ISettings>): Promise<string> {
    const { thread, receipt, parts } = this;
    const isWorking = (await (await thread.startAnew(receipt.session, change)).openTurns()).length > 0;
    const next = `Your next message${thread.record.isPrivate ? "" : " that mentions me"} starts a new chat session.`;
    return isWorking ? `${next} The earlier work goes on, and ${parts.mark}stop ends it.` : next;
  }

  async #choose(name: SettingName, typed: string): Promise<IOutcome> {
    const options = await optionsFor(this.parts, this.receipt.user, name);
    if (options.length === 0) return say(IF_NONE[name === "project" ? name : "model"]);
    if (!typed) return this.#offer(name, options);
    const matches = matchOptions(options, typed);
    const [option] = matches;
    if (!option) return this.#offer(name, options, "Nothing matches that.");
    if (matches.length > 1) return this.#offer(name, matches, "Several match that.");

    const { change, names } = option;
    const chosen = `${labelOf(name)}: ${names[0]}`;
    const { session } = this.thread;
    const isKept = session?.status === "active" && (change.project ?? session.project) === session.project;
    if (!isKept) return say(chosen, await this.#startAnew(change));
    if (name === "project") return say(chosen);
    await this.thread.update(change);
    return say(chosen, "It holds from your next message.");
  }

  #offer(setting: SettingName, options: IOption[], problem?: string): IOutcome {
    const chosenId = chosenIdOf(this.thread.settings, setting);
    const buttons = options.slice(0, LISTED_OPTIONS).map(({ id, names }) => ({
      label: id === chosenId ? `✓ ${names[0]}` : names[0],
      data: writeButtonData({ kind: "setting", thread: this.receipt.thread, setting, option: id }),
    }));
    const unlisted = options.length - buttons.length;
    const more = `For the other ${unlisted}, send ${this.parts.mark}${setting} and a part of the name.`;
    const blocks = lines(problem, `Choose the ${setting}.`, setting === "approvals" && POLICIES, unlisted > 0 && more);
    return { reply: { blocks, buttons } };
  }

  async #stop(): Promise<IOutcome> {
    const turns = await this.thread.openTurns();
    // The newest first, so that none starts in the place of one that has just ended.
    for (const turn of turns) await this.parts.stopper.stop(turn);
    return say(turns.length > 0 ? `Stopping ${countOf(turns.length, "turn")}.` : IDLE);
  }

  async #status(): Promise<IOutcome> {
    const { parts, thread, receipt } = this;
    const described = SETTING_NAMES.map(async (name) => {
      const id = chosenIdOf(thread.settings, name);
      const option = (await optionsFor(parts, receipt.user, name)).find((each) => each.id === id);
      const unlisted = name === "approvals" ? id : `none. Choose one with ${parts.mark}${name}.`;
      return `${labelOf(name)}: ${option?.names[0] ?? unlisted}`;
    });
    const settings = lines(...(await Promise.all(described)));
    const open = (await thread.openTurns()).length;
    const facts = [...settings, ...lines(open > 0 ? `${countOf(open, "turn")} running or waiting.` : IDLE)];
    const { session } = thread;
    if (!session || session.status === "deleted") return { reply: { blocks: [heading("No chat session"), ...facts] } };
    const title = heading(session.name, session.status === "archived" && "archived");
    return { reply: { blocks: [title, ...facts, linkTo(parts.serverUrl, session)] } };
  }
}

function labelOf(name: SettingName): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
