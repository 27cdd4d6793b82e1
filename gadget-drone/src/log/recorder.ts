import { GadgetError, type IEventDraft, type ITurnEvent, LIMITS, turnEventSchema } from "@gadget/api";

export type ITextDraft = Extract<IEventDraft, { type: "thinking" | "response" }>;

const COALESCE_MS = 30;

/** The one writer of a turn's log: it numbers events, and gathers streamed text into fewer of them. */
export class Recorder {
  readonly #events: ITurnEvent[];
  readonly #onEvent: (event: ITurnEvent) => void;
  /** By agent. */
  readonly #heldText = new Map<string | undefined, ITextDraft>();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  /** Adds to `events`, the log so far. */
  constructor(events: ITurnEvent[], onEvent: (event: ITurnEvent) => void) {
    this.#events = events;
    this.#onEvent = onEvent;
  }

  get hasEnded(): boolean {
    return this.#events.at(-1)?.type === "workOrderComplete";
  }

  record(draft: IEventDraft): void {
    this.flush();
    this.#add(draft);
  }

  /** The first piece after a pause is recorded at once, and later ones every few milliseconds. */
  recordText(draft: ITextDraft): void {
    if (draft.text === "") return;
    const held = this.#heldText.get(draft.agent);
    if (held?.type === draft.type && held.step === draft.step) {
      held.text += draft.text;
      return;
    }
    if (held) this.flush();
    this.#heldText.set(draft.agent, { ...draft });
    if (!this.#timer) this.#releaseHeldText();
  }

  flush(): void {
    const held = [...this.#heldText.values()];
    this.#heldText.clear();
    for (const draft of held) this.#add(draft);
  }

  /** Whatever is still running in the background can then add nothing. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #releaseHeldText(): void {
    this.#timer = this.#heldText.size > 0 ? setTimeout(() => this.#releaseHeldText(), COALESCE_MS) : undefined;
    this.flush();
  }

  #add(draft: IEventDraft): void {
    if (this.#isClosed || this.hasEnded) return;
    // An event that the service would refuse must fail here: once numbered, it would block the log for ever.
    const event = turnEventSchema.parse({ seq: this.#events.length + 1, at: Date.now(), ...draft });
    if (Buffer.byteLength(JSON.stringify(event)) > LIMITS.spilledEventBytes) {
      throw new GadgetError("too_large", "The model sent over 32 MB in one piece. Ask it for smaller steps.");
    }
    this.#events.push(event);
    this.#onEvent(event);
  }
}
