import { z } from "zod";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { Store } from "../storage/store.ts";

const draftSchema = z.object({ text: z.string(), refusal: z.string().optional() });
type IDraft = z.infer<typeof draftSchema>;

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
    const store = new Store<IDraft>(this.storage.read(key, draftSchema) ?? { text: "" });
    store.subscribe(() => this.storage.write(key, store.get().text === "" ? undefined : store.get()));
    this.stores.set(sessionId, store);
    return store;
  }

  /** Puts an unsent prompt back, ahead of what was typed since, and behind prompts refused before it. */
  restore(sessionId: string, prompt: string, refusal: string): void {
    const store = this.of(sessionId);
    const before = store.get();
    const texts = before.refusal ? [before.text, prompt] : [prompt, before.text];
    store.set({ text: texts.filter(Boolean).join("\n\n"), refusal });
  }
}
