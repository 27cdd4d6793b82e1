import { checkpointsOfTurn, type ICheckpoint, type ITurnEvent, messageOf } from "@gadget/api";
import { outlastOutages } from "../link/retry.ts";
import type { Recorder } from "../log/recorder.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";

/** Takes a turn's checkpoints while the model thinks, and uploads them without holding anything up. */
export class TurnCheckpoints {
  readonly #checkout: ICheckout;
  readonly #events: readonly ITurnEvent[];
  readonly #recorder: Recorder;
  readonly #signal: AbortSignal;
  #taking: Promise<void> = Promise.resolve();
  #uploading: Promise<void> = Promise.resolve();
  #newest: ICheckpoint | undefined;
  #uploadedCommit: string | undefined;
  #hasWarned = false;

  /** `signal` ends the retrying of uploads. */
  constructor(checkout: ICheckout, events: readonly ITurnEvent[], recorder: Recorder, signal: AbortSignal) {
    this.#checkout = checkout;
    this.#events = events;
    this.#recorder = recorder;
    this.#signal = signal;
  }

  take(): void {
    const record = async (): Promise<void> => {
      const checkpoint = await this.#checkout.checkpoint();
      this.#recorder.record({ type: "checkpoint", checkpoint });
      this.#newest = checkpoint;
      this.#uploading = this.#uploading.then(() => this.#upload(checkpoint));
    };
    this.#taking = this.#taking.then(record, record);
    // A failure is for whoever waits next.
    this.#taking.catch(() => undefined);
  }

  whenTaken(): Promise<void> {
    return this.#taking;
  }

  whenUploaded(): Promise<void> {
    return this.#taking.then(() => this.#uploading);
  }

  /** Makes sure that the log's last checkpoint is of the files as they are. A background process may have changed them. */
  async takeLast(): Promise<void> {
    if (this.#events.some((event) => event.type === "toolStarted")) this.take();
    await this.#taking;
  }

  async recordChanges(): Promise<void> {
    const { start, latest } = checkpointsOfTurn(this.#events);
    // A drone that was shut down in mid-turn has left a list, which an empty one may have to replace.
    const hasList = this.#events.some((event) => event.type === "filesChanged");
    if (!start || !latest || (start.tree === latest.tree && !hasList)) return;
    this.#recorder.record({ type: "filesChanged", ...(await this.#checkout.changes(start, latest)) });
  }

  async #upload(checkpoint: ICheckpoint): Promise<void> {
    // A newer checkpoint's pack holds this one too.
    if (checkpoint !== this.#newest || checkpoint.commit === this.#uploadedCommit) return;
    try {
      await outlastOutages(() => this.#checkout.upload(checkpoint), this.#signal);
      this.#uploadedCommit = checkpoint.commit;
      this.#recorder.record({ type: "checkpointUploaded", commit: checkpoint.commit });
    } catch (error) {
      if (this.#signal.aborted || this.#hasWarned) return;
      this.#hasWarned = true;
      const text = `The latest changes are on this drone only, and another could not take them over. ${messageOf(error)}`;
      this.#recorder.record({ type: "notice", level: "warning", text });
    }
  }
}
