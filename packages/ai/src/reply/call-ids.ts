import { randomBytes } from "node:crypto";
import type { IChatMessage } from "@gadget/api";

/** Returns a function that keeps a server's id for a call unless it is empty or already used in the conversation. */
export function createCallIdPicker(messages: readonly IChatMessage[]): (offered: string | undefined) => string {
  const calls = messages.flatMap((message) => (message.role === "assistant" ? message.toolCalls : []));
  const used = new Set(calls.map(({ callId }) => callId));
  return (offered) => {
    let id = offered;
    // Nine letters and digits: the only form that Mistral's templates take.
    while (!id || used.has(id)) id = randomBytes(5).toString("hex").slice(1);
    used.add(id);
    return id;
  };
}
