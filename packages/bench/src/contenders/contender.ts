import type { Files, IScriptedModel, ScriptedCall } from "@gadget/testkit";

export interface IChat {
  /** Resolves when the turn has ended, to the text that reached the client as a stream. */
  ask(prompt: string): Promise<string>;
  readFile(path: string): Promise<string | undefined>;
  page?: { url: string; headers: Record<string, string> };
}

/** A running product, with one repository and the scripted model. */
export interface IContender {
  model: IScriptedModel;
  /** Each product names its tools' arguments in its own way. */
  tools: {
    read(path: string): ScriptedCall;
    edit(path: string, oldText: string, newText: string): ScriptedCall;
    shell(command: string): ScriptedCall;
  };
  hasParallelChats: boolean;
  /** The process that runs the agent's loop. */
  workerPid: number;
  /** The others that the product needs. */
  otherPids: number[];
  newChat(): Promise<IChat>;
  close(): Promise<void>;
}

export type StartContender = (files: Files) => Promise<IContender>;
