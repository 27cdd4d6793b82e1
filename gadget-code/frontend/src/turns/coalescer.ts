interface IRun {
  current: Promise<void>;
  next?: Promise<void>;
}

/** Runs one task at a time for each key. Calls made meanwhile share a single further run, which starts after them. */
export class Coalescer {
  private readonly runs = new Map<string, IRun>();

  run(key: string, task: () => Promise<void>): Promise<void> {
    const running = this.runs.get(key);
    if (running) {
      const again = (): Promise<void> => this.run(key, task);
      running.next ??= running.current.then(again, again);
      return running.next;
    }
    const current = task().finally(() => this.runs.delete(key));
    this.runs.set(key, { current });
    return current;
  }
}
