// A sent prompt is stored here until the service has it or refuses it. Sending twice is harmless, because the service
// knows a repeated `clientId`. Each prompt has a key of its own, so that two tabs cannot overwrite each other's.
import { type ApiClient, attachmentSchema, hasCode, type INewTurn, type ITurnHead, messageOf } from "@gadget/api";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { Store } from "../storage/store.ts";
import type { Drafts } from "./drafts.ts";

const RESEND_INTERVAL_MS = 1000;

const pendingPromptSchema = z.object({
  clientId: z.string(),
  sessionId: z.string(),
  prompt: z.string(),
  attachments: z.array(attachmentSchema).optional(),
  isSteering: z.boolean().optional(),
  parent: z.string().nullable().optional(),
  createdAt: z.number(),
});
/** `delay` is why the service has put it off, and is not stored. */
type IPendingPrompt = z.infer<typeof pendingPromptSchema> & { delay?: string };

export class Outbox {
  readonly pending: Store<IPendingPrompt[]>;
  readonly lastAccepted = new Store<ITurnHead | undefined>(undefined);
  private readonly folder: string;
  private readonly sendingSessions = new Set<string>();

  constructor(
    private readonly api: ApiClient,
    private readonly storage: BrowserStorage,
    private readonly drafts: Drafts,
    userId: string,
  ) {
    this.folder = `outbox.${userId}.`;
    const stored = storage.keysUnder(this.folder).flatMap((key) => storage.read(key, pendingPromptSchema) ?? []);
    this.pending = new Store(stored.sort((a, b) => a.createdAt - b.createdAt));
  }

  /** Returns the function that stops the resending. */
  start(): () => void {
    this.flush();
    const timer = setInterval(() => this.flush(), RESEND_INTERVAL_MS);
    return () => clearInterval(timer);
  }

  add(sessionId: string, prompt: string, extras?: Pick<INewTurn, "attachments" | "isSteering" | "parent">): void {
    const entry = { clientId: nanoid(), sessionId, prompt, ...extras, createdAt: Date.now() };
    this.storage.write(this.folder + entry.clientId, entry);
    this.pending.set([...this.pending.get(), entry]);
    this.flush();
  }

  private flush(): void {
    for (const entry of this.pending.get()) {
      // One at a time for each chat session, so that prompts become turns in the order they were typed.
      if (!this.sendingSessions.has(entry.sessionId)) void this.send(entry);
    }
  }

  private noteDelay(clientId: string, delay: string | undefined): void {
    this.pending.set(this.pending.get().map((entry) => (entry.clientId === clientId ? { ...entry, delay } : entry)));
  }

  private async send({ sessionId, prompt, clientId, attachments, isSteering, parent }: IPendingPrompt): Promise<void> {
    this.sendingSessions.add(sessionId);
    try {
      const body = { prompt, clientId, attachments, isSteering, parent };
      this.lastAccepted.set(await this.api.createTurn({ id: sessionId, body }));
    } catch (error) {
      this.noteDelay(clientId, hasCode(error, "rate_limited") ? messageOf(error) : undefined);
      if (hasCode(error, "unavailable", "unauthenticated", "rate_limited")) return;
      this.drafts.restore(sessionId, prompt, messageOf(error), attachments);
    } finally {
      this.sendingSessions.delete(sessionId);
    }
    this.storage.write(this.folder + clientId, undefined);
    this.pending.set(this.pending.get().filter((entry) => entry.clientId !== clientId));
    this.flush();
  }
}
