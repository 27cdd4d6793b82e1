// The running commands of one sandbox, as its proxy needs them: to ask through, and to tell of refusals.
import { setMaxListeners } from "node:events";
import { messageOf } from "@gadget/api";
import type { IAttendant } from "../command-runner.ts";
import type { ICommandRights } from "../sandbox-api.ts";

/** So that a command can flood neither a person nor its own output. */
const MAX_HOSTS = 20;
const NOBODY_TO_ASK = "It needs approval, which can be asked for only while a command runs.";
const COMMAND_ENDED = "The command ended before anybody answered.";

export interface IQuestions {
  /** The command takes part until it has ended. */
  join(command: IAttendant): void;
  ask(host: string): Promise<string | undefined>;
  report(line: string): void;
}

interface IMember extends IAttendant {
  askedCount: number;
  printed: Set<string>;
}

export function createQuestions(currentRights: () => ICommandRights): IQuestions {
  const members = new Set<IMember>();
  /** An answer holds for as long as the rights under which it was given. */
  const answersUnder = new WeakMap<ICommandRights, Map<string, Promise<string | undefined>>>();

  function ask(host: string): Promise<string | undefined> {
    const answers = answersUnder.get(currentRights()) ?? new Map<string, Promise<string | undefined>>();
    answersUnder.set(currentRights(), answers);
    let answer = answers.get(host);
    if (!answer) {
      const asker = [...members].at(-1);
      if (!asker) return Promise.resolve(NOBODY_TO_ASK);
      if (++asker.askedCount > MAX_HOSTS) return Promise.resolve(`One command may ask for ${MAX_HOSTS} hosts at most.`);
      answer = askThrough(asker, host, () => answers.delete(host));
      answers.set(host, answer);
    }
    for (const member of members) member.pauseDuring(answer);
    return answer;
  }

  return {
    join(command) {
      const member = { ...command, askedCount: 0, printed: new Set<string>() };
      members.add(member);
      setMaxListeners(0, command.ended);
      command.ended.addEventListener("abort", () => members.delete(member));
    },
    ask,
    report(line) {
      for (const { printed, print } of members) {
        if (printed.has(line) || printed.size > MAX_HOSTS) continue;
        printed.add(line);
        print(line);
      }
    },
  };
}

function askThrough({ rights, ended }: IMember, host: string, onUnanswered: () => void): Promise<string | undefined> {
  return new Promise((resolve) => {
    const giveUp = (reason: string): void => {
      onUnanswered();
      resolve(reason);
    };
    const onEnded = (): void => giveUp(COMMAND_ENDED);
    ended.addEventListener("abort", onEnded);
    rights
      .askForHost(host, ended)
      .then(resolve, (error: unknown) => ended.aborted || giveUp(`Nobody could be asked: ${messageOf(error)}`))
      .finally(() => ended.removeEventListener("abort", onEnded));
  });
}
