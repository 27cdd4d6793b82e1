/** What the drone tells the person who runs it. */
export class Reporter {
  readonly #states = new Map<string, string | undefined>();

  line(text: string): void {
    console.error(`[drone] ${text}`);
  }

  /** Prints only when the topic's text changes, so that something retried every second is said once. */
  state(topic: string, text: string | undefined): void {
    if (text && text !== this.#states.get(topic)) this.line(text);
    this.#states.set(topic, text);
  }
}
