// What a button carries. It comes back from a chat service, so it names things and grants nothing.
import type { IApprovalAnswer } from "@gadget/api";

/** A number is the index of a question's option. */
export type AnswerChoice = IApprovalAnswer["decision"] | number;

export type IButtonData =
  | { kind: "answer"; turn: string; seq: number; choice: AnswerChoice }
  | { kind: "setting"; thread: string; setting: string; option: string };

const ANSWER = /^answer (\w{24}) (\d{1,9}) (?:(allow|always|deny)|(\d{1,2}))$/;
const SETTING = /^set (\w{24}) (project|model|mode|approvals) (\w{1,24})$/;

export function writeButtonData(data: IButtonData): string {
  return data.kind === "answer"
    ? `answer ${data.turn} ${data.seq} ${data.choice}`
    : `set ${data.thread} ${data.setting} ${data.option}`;
}

export function readButtonData(text: string): IButtonData | undefined {
  const [, turn, seq, decision, index] = ANSWER.exec(text) ?? [];
  if (turn) return { kind: "answer", turn, seq: Number(seq), choice: (decision as AnswerChoice) ?? Number(index) };
  const [, thread, setting, option] = SETTING.exec(text) ?? [];
  return thread && setting && option ? { kind: "setting", thread, setting, option } : undefined;
}
