import { attachmentSchema, type IAttachment } from "@gadget/api";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { Store } from "../storage/store.ts";

/** It has an `attachment` once it is uploaded. */
const draftFileSchema = z.object({ id: z.string(), name: z.string(), attachment: attachmentSchema.optional() });
export type IDraftFile = z.infer<typeof draftFileSchema>;

const draftSchema = z.object({
  text: z.string(),
  files: z.array(draftFileSchema).default([]),
  /** An unsaved change to a follow-up. */
  edit: z.object({ turnId: z.string(), text: z.string() }).optional(),
  /** An earlier prompt is in the composer, to be sent after `leaf`. `kept` is what was there before. */
  rewrite: z
    .object({
      leaf: z.string(),
      position: z.number(),
      original: z.string(),
      kept: z.object({ text: z.string(), files: z.array(draftFileSchema) }),
    })
    .optional(),
  refusal: z.string().optional(),
});
/** `heldSend` stands for a send that waits for uploads. Like them, it ends with the page. */
export type IDraft = z.infer<typeof draftSchema> & { heldSend?: symbol };

type IRewrite = Omit<NonNullable<IDraft["rewrite"]>, "kept">;

/** What is in each chat session's composer. */
export class Drafts {
  private readonly stores = new Map<string, Store<IDraft>>();

  constructor(
    private readonly storage: BrowserStorage,
    private readonly userId: string,
  ) {}

  of(sessionId: string): Store<IDraft> {
    const known = this.stores.get(sessionId);
    if (known) return known;
    const key = `draft.${this.userId}.${sessionId}`;
    const store = new Store<IDraft>(this.storage.read(key, draftSchema) ?? { text: "", files: [] });
    store.subscribe(() => this.storage.write(key, isEmpty(store.get()) ? undefined : store.get()));
    this.stores.set(sessionId, store);
    return store;
  }

  change(sessionId: string, changes: Partial<IDraft>): void {
    const store = this.of(sessionId);
    store.set({ ...store.get(), ...changes });
  }

  /** A person's own change answers a refusal, and takes back a send that was held. */
  revise(sessionId: string, changes: Partial<IDraft>): void {
    this.change(sessionId, { refusal: undefined, heldSend: undefined, ...changes });
  }

  /** Puts an unsent prompt back, ahead of what was typed since, and behind prompts refused before it. */
  restore(sessionId: string, prompt: string, refusal: string, attachments: IAttachment[] = []): void {
    const before = this.of(sessionId).get();
    const texts = before.refusal ? [before.text, prompt] : [prompt, before.text];
    this.revise(sessionId, {
      text: texts.filter(Boolean).join("\n\n"),
      files: [...attachments.map(asFile), ...before.files],
      refusal,
    });
  }

  startRewrite(sessionId: string, rewrite: IRewrite, attachments: IAttachment[]): void {
    this.endRewrite(sessionId);
    const { text, files } = this.of(sessionId).get();
    const kept = { text, files };
    this.revise(sessionId, { text: rewrite.original, files: attachments.map(asFile), rewrite: { ...rewrite, kept } });
  }

  /** Brings back the draft that was put aside. A prompt that was changed, and not sent, stays behind it. */
  endRewrite(sessionId: string): void {
    const { text, files, rewrite } = this.of(sessionId).get();
    if (!rewrite) return;
    const { kept, original } = rewrite;
    const both = { text: [kept.text, text].filter(Boolean).join("\n\n"), files: [...kept.files, ...files] };
    this.revise(sessionId, { ...(text === original ? kept : both), rewrite: undefined });
  }
}

function asFile(attachment: IAttachment): IDraftFile {
  return { id: nanoid(), name: attachment.name, attachment };
}

function isEmpty({ text, files, edit, rewrite }: IDraft): boolean {
  return text === "" && files.length === 0 && !edit && !rewrite;
}
