import { isBuiltInCommand, LIMITS } from "@gadget/api";
import { useServiceInfo } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import type { SessionReader } from "../turns/session-reader.ts";
import { countOf, wholeNumber } from "../ui/format.ts";
import type { IDraft } from "./drafts.ts";
import { TOO_MANY_FILES } from "./uploads.ts";

export function canSteer(prompt: string): boolean {
  return !isBuiltInCommand(prompt);
}

/** Moves a draft to the outbox as soon as its files are uploaded, even if the person has gone to another page by then. */
export function useSend(sessionId: string, reader: SessionReader): (isSteering: boolean) => Promise<void> {
  const { drafts, outbox, uploads } = useServices();
  const limit = useServiceInfo().data?.promptCharacters;

  function refusalOf({ text, files }: IDraft, isSteering: boolean): string | undefined {
    if (text.trim() === "") return "Write what the agent should do with what you attached.";
    if (limit && text.length > limit) {
      return `The prompt has ${countOf(text.length, "character")}, and the limit is ${wholeNumber(limit)}. Shorten it, or send it in parts.`;
    }
    if (isSteering && !canSteer(text))
      return `${text.trim().split(/\s/, 1)[0]} cannot steer a running turn. Press Enter to queue it.`;
    if (files.length > LIMITS.attachmentsPerPrompt) return `${TOO_MANY_FILES} Remove some.`;
    const failed = files.find((file) => uploads.problemOf(file));
    return failed && `Not sent, because “${failed.name}” is not uploaded.`;
  }

  return async function send(isSteering: boolean): Promise<void> {
    const draft = drafts.of(sessionId).get();
    if (draft.text.trim() === "" && draft.files.length === 0) return;
    const refusal = refusalOf(draft, isSteering);
    if (refusal) return drafts.revise(sessionId, { refusal });

    const attachments = draft.files.flatMap(({ attachment }) => attachment ?? []);
    if (attachments.length === draft.files.length) {
      const parent = reader.parentOfNextPrompt;
      // A second prompt follows the one that is still on its way to start the branch.
      const isBegun = outbox.pending.get().some((entry) => entry.sessionId === sessionId && entry.parent === parent);
      outbox.add(sessionId, draft.text, { attachments, isSteering, parent: isBegun ? undefined : parent });
      return drafts.revise(sessionId, { text: "", files: [] });
    }
    const heldSend = Symbol();
    drafts.revise(sessionId, { heldSend });
    await uploads.settled();
    if (drafts.of(sessionId).get().heldSend === heldSend) await send(isSteering);
  };
}
