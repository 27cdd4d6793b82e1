// Calls and results as a model without tool support writes and reads them.
import type { IModelStep } from "./script.ts";

export function withCallsAsText({ say = [], calls = [], ...step }: IModelStep): IModelStep {
  const written = calls.map(([name, args]) => {
    const json = typeof args === "string" ? args : JSON.stringify(args);
    return `\n<tool_call>\n{"name": "${name}", "arguments": ${json}}\n</tool_call>`;
  });
  return { ...step, say: [say, written].flat() };
}

export function resultsIn({ role, content }: { role: string; content: string }): string[] {
  if (role === "tool") return [content];
  if (role !== "user") return [];
  return [...content.matchAll(/^<(tool_result\d*) name=.*?>\n(.*?)\n<\/\1>/gms)].map(([, , result = ""]) => result);
}
