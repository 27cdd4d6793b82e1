import type { IBlock } from "../channel.ts";
import { heading, lines } from "../delivery/blocks.ts";

export const SETTING_NAMES = ["project", "model", "mode", "approvals"] as const;
const NAMES = [...SETTING_NAMES, "new", "stop", "status", "help"] as const;

export type SettingName = (typeof SETTING_NAMES)[number];

export interface ICommand {
  name: (typeof NAMES)[number];
  argument: string;
}

/** Undefined for a prompt, which may begin with the name of a project's own template. */
export function parseCommand(text: string): ICommand | undefined {
  const [head, typed = ""] = /^\s*[/!]([a-z]+)(?:\s|$)/i.exec(text) ?? [];
  const word = typed.toLowerCase();
  const name = word === "start" ? "help" : NAMES.find((each) => each === word);
  return name && head ? { name, argument: text.slice(head.length).trim() } : undefined;
}

export function helpOf(mark: string): IBlock[] {
  const commands = [
    "project [name] — choose the project",
    "model [name] — choose the model",
    "mode [name] — plan, build, test, ship or dev",
    "approvals [ask or auto] — when the agent must ask",
    "new [prompt] — start a new chat session",
    "stop — stop the work here",
    "status — what is chosen, and what is running",
    "unlink — stop using this account from here",
  ];
  return [
    heading("Send a task, and the agent starts on it"),
    ...lines("Your next messages go on in the same chat session, which is in the IDE too."),
    ...lines(...commands.map((command) => `${mark}${command}`)),
  ];
}
