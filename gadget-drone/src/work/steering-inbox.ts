import type { ISteering } from "@gadget/api";

/** Holds what a person has said to a running turn, until the service knows it as taken or cancelled. */
export class SteeringInbox {
  readonly #messages = new Map<string, ISteering>();

  get heard(): string[] {
    return [...this.#messages.keys()];
  }

  /** Oldest first. */
  next(takenIds: ReadonlySet<string>): ISteering | undefined {
    return [...this.#messages.values()].find(({ id }) => !takenIds.has(id));
  }

  deliver(steering: ISteering): void {
    this.#messages.set(steering.id, steering);
  }

  withdraw(id: string): void {
    this.#messages.delete(id);
  }
}
