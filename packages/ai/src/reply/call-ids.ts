import { randomBytes } from "node:crypto";
import type { IChatRequest } from "../api.ts";

/** Returns a function that keeps a server's id for a call unless it is empty or already used in the conversation. */
export function createCallIdPicker({ messages, takenCallIds }: IChatRequest): (offered: string) => string {
  const calls = messages.flatMap((message) => (message.role === "assistant" ? message.toolCalls : []));
  const used = new Set(calls.map(({ callId }) => callId));
  return (offered) => {
    let id = offered;
    // Nine letters and digits: the only form that Mistral's templates take.
    while (!id || used.has(id) || takenCallIds.has(id)) id = randomBytes(5).toString("hex").slice(1);
    used.add(id);
    return id;
  };
}
