// What a model, a command or a repository wrote passes through here, and so cannot steer a terminal.
import { stripVTControlCharacters } from "node:util";
import { printProgress } from "../cli/output.ts";

/** Keeps line breaks and tabs. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

/** One line on standard error. */
export function say(text: string): void {
  printProgress(stripVTControlCharacters(text));
}

/** JSON leaves DEL and the C1 controls as they are, and some terminals obey those. */
export function plainJson(value: unknown, indent?: number): string {
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, escaped);
}
