import type { LimitFunction } from "p-limit";

interface ITask<Result> {
  result: Promise<Result>;
  controller: AbortController;
  callers: number;
}

/**
 * Lets callers share a queued task that has not started, so each still gets a result made after it asked. A caller's
 * signal ends its own wait, and ends the task once no other caller is left.
 */
export class SharedTasks<Result> {
  readonly #unstarted = new Map<string, ITask<Result>>();

  constructor(private readonly queue: LimitFunction) {}

  async run(
    key: string,
    signal: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const waiting = this.#unstarted.get(key);
    const task = waiting && waiting.callers > 0 ? waiting : this.#enqueue(key, work);
    task.callers++;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        if (--task.callers === 0) task.controller.abort(signal?.reason);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", leave);
      void task.result.then(resolve, reject).finally(() => signal?.removeEventListener("abort", leave));
    });
  }

  #enqueue(key: string, work: (signal: AbortSignal) => Promise<Result>): ITask<Result> {
    const controller = new AbortController();
    const result = this.queue(() => {
      if (this.#unstarted.get(key)?.controller === controller) this.#unstarted.delete(key);
      controller.signal.throwIfAborted();
      return work(controller.signal);
    });
    const task = { result, controller, callers: 0 };
    this.#unstarted.set(key, task);
    return task;
  }
}
