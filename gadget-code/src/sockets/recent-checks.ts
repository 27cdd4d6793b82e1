import { HEARTBEAT_MS } from "@gadget/api";

interface IEntry {
  answer: unknown;
  /** The ids of the users, chat sessions and drones whose change may change it. */
  subjects: string[];
  askedAt: number;
}

/**
 * Lets the steps of a busy turn share one look at the database. An answer lasts for a heartbeat at most, and this web
 * node drops it as soon as it changes one of its subjects. A log's integrity never rests on one: its unique index decides.
 */
export class RecentChecks {
  readonly #entries = new Map<string, IEntry>();
  readonly #changedAt = new Map<string, number>();
  #sweptAt = 0;

  /** A check that fails, or finds nothing, is not kept. */
  async of<Answer>(
    key: string,
    check: () => Promise<Answer>,
    subjectsOf: (answer: NonNullable<Answer>) => string[] = () => [],
  ): Promise<Answer> {
    const known = this.#entries.get(key);
    if (known && this.#holds(known)) return known.answer as Answer;
    const askedAt = performance.now();
    const answer = await check();
    if (answer) this.note(key, { answer, subjects: subjectsOf(answer), askedAt });
    return answer;
  }

  /** Takes an answer that came with another query, which began at `askedAt` by `performance.now()`. */
  note(key: string, entry: IEntry): void {
    this.#sweep();
    this.#entries.set(key, entry);
  }

  forget(subject: string): void {
    this.#sweep();
    this.#changedAt.set(subject, performance.now());
  }

  #holds({ subjects, askedAt }: IEntry): boolean {
    return isRecent(askedAt) && subjects.every((subject) => (this.#changedAt.get(subject) ?? -1) < askedAt);
  }

  #sweep(): void {
    if (isRecent(this.#sweptAt)) return;
    this.#sweptAt = performance.now();
    for (const [key, { askedAt }] of this.#entries) if (!isRecent(askedAt)) this.#entries.delete(key);
    for (const [subject, at] of this.#changedAt) if (!isRecent(at)) this.#changedAt.delete(subject);
  }
}

function isRecent(time: number): boolean {
  return performance.now() - time <= HEARTBEAT_MS;
}
