// Calls and results as a model without tool support writes and reads them.
import type { IModelStep } from "./script.ts";

export function withCallsAsText({ say = [], calls = [], ...step }: IModelStep): IModelStep {
  const written = calls.map(([name, args], index) => {
    const json = typeof args === "string" ? args : JSON.stringify(args);
    const isCutOff = step.finish === "length" && index === calls.length - 1;
    return `\n<tool_call>\n{"name": "${name}", "arguments": ${json}${isCutOff ? "" : "}\n</tool_call>"}`;
  });
  return { ...step, say: [say, written].flat() };
}

/** The names of the tools that a system prompt offers through the text protocol. */
export function toolsDescribedIn([first]: { role: string; content: string }[]): string[] {
  const manual = first?.role === "system" ? /^<tool_call>$.*/ms.exec(first.content)?.[0] : undefined;
  return manual?.match(/(?<=^- )[\w.-]+(?= \{)/gm) ?? [];
}

export function resultsIn({ role, content }: { role: string; content: string }): string[] {
  if (role === "tool") return [content];
  if (role !== "user") return [];
  return [...content.matchAll(/^<(tool_result\d*) name=.*?>\n(.*?)\n<\/\1>/gms)].map(([, , result = ""]) => result);
}
