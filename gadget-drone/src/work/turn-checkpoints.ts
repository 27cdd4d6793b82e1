import { checkpointsOfTurn, type ICheckpoint, type ITurnEvent, messageOf } from "@gadget/api";
import { outlastOutages } from "../link/retry.ts";
import type { Recorder } from "../log/recorder.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import type { IOpenCheckout } from "./open-checkouts.ts";
import { Pause } from "./pause.ts";

/** Starting git holds the drone up, so the turn's first model request goes before it. */
const FIRST_SCAN_DELAY_MS = 20;
/** Checkpoints that follow each other more closely share an upload. */
const UPLOAD_GAP_MS = 250;

/** Takes a turn's checkpoints while the model thinks, and uploads them without holding anything up. */
export class TurnCheckpoints {
  readonly #checkout: ICheckout;
  readonly #commands: IOpenCheckout["commands"];
  readonly #scanPause = new Pause();
  readonly #uploadPause = new Pause();
  readonly #events: readonly ITurnEvent[];
  readonly #recorder: Recorder;
  readonly #signal: AbortSignal;
  #taking: Promise<void> = Promise.resolve();
  #uploading: Promise<void> = Promise.resolve();
  #newest: ICheckpoint | undefined;
  #uploadedCommit: string | undefined;
  #lastUploadAt = -Infinity;
  #hasWarned = false;
  /** How many events the last checkpoint came after. */
  #seenEvents = 0;
  /** Whether no process has lived since the last scan began. */
  #isQuiet = (): boolean => false;

  /** `signal` ends the retrying of uploads. */
  constructor(
    { checkout, commands }: Pick<IOpenCheckout, "checkout" | "commands">,
    events: readonly ITurnEvent[],
    recorder: Recorder,
    signal: AbortSignal,
  ) {
    this.#checkout = checkout;
    this.#commands = commands;
    this.#events = events;
    this.#recorder = recorder;
    this.#signal = signal;
  }

  /** `isAsMade` says that nothing has touched the checkout since it was made. */
  takeFirst(isAsMade: boolean): void {
    this.#seenEvents = this.#events.length;
    this.#enqueue(async () => {
      if (!isAsMade) await this.#scanPause.wait(FIRST_SCAN_DELAY_MS);
      return this.#watching(() => (isAsMade ? this.#checkout.checkpointEdits([]) : this.#checkout.checkpoint()));
    });
  }

  /** After a step in which only `edit` and `write` can have changed files, no other file is looked at. */
  take(): void {
    const edited = filesEditedIn(this.#events.slice(this.#seenEvents));
    this.#seenEvents = this.#events.length;
    this.#enqueue(() => (edited && this.#isQuiet() ? this.#checkout.checkpointEdits(edited) : this.#scan()));
  }

  /** Looks at every file, whatever the steps have done. */
  async takeWhole(): Promise<ICheckpoint> {
    this.#seenEvents = this.#events.length;
    this.#enqueue(() => this.#scan());
    await this.whenTaken();
    return this.#newest as ICheckpoint;
  }

  whenTaken(): Promise<void> {
    return this.#scanPause.hurry(this.#taking);
  }

  whenUploaded(): Promise<void> {
    return this.#uploadPause.hurry(this.#taking.then(() => this.#uploading));
  }

  /** Makes sure that the log's last checkpoint is of the files as they are. Anything may have changed them. */
  async takeLast(): Promise<void> {
    const hasEffects = this.#events.some(({ type }) => type === "toolStarted" || type === "checkStarted");
    if (hasEffects) this.#enqueue(() => this.#checkout.checkpoint());
    await this.whenTaken();
  }

  async recordChanges(): Promise<void> {
    const { start, latest } = checkpointsOfTurn(this.#events);
    // A drone that was shut down in mid-turn has left a list, which an empty one may have to replace.
    const hasList = this.#events.some((event) => event.type === "filesChanged");
    if (!start || !latest || (start.tree === latest.tree && !hasList)) return;
    this.#recorder.record({ type: "filesChanged", ...(await this.#checkout.changes(start, latest)) });
  }

  #scan(): Promise<ICheckpoint> {
    return this.#watching(() => this.#checkout.checkpoint());
  }

  async #watching(take: () => Promise<ICheckpoint>): Promise<ICheckpoint> {
    this.#isQuiet = await this.#commands.watchQuiet();
    return take();
  }

  #enqueue(take: () => Promise<ICheckpoint>): void {
    const record = async (): Promise<void> => {
      const checkpoint = await take();
      this.#recorder.record({ type: "checkpoint", checkpoint });
      this.#newest = checkpoint;
      this.#uploading = this.#uploading.then(() => this.#upload(checkpoint));
    };
    this.#taking = this.#taking.then(record, record);
    // A failure is for whoever waits next. What that checkpoint missed, only a scan will find.
    this.#taking.catch(() => {
      this.#isQuiet = () => false;
    });
  }

  async #upload(checkpoint: ICheckpoint): Promise<void> {
    await this.#uploadPause.wait(this.#lastUploadAt + UPLOAD_GAP_MS - performance.now());
    // A newer checkpoint's pack holds this one too.
    if (checkpoint !== this.#newest || checkpoint.commit === this.#uploadedCommit) return;
    this.#lastUploadAt = performance.now();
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

/** Undefined if a call with effects did anything but change a file. */
function filesEditedIn(events: readonly ITurnEvent[]): string[] | undefined {
  const details = new Map(
    events.flatMap((event) => (event.type === "toolResult" ? [[event.callId, event.details]] : [])),
  );
  const changes = events.flatMap((event) => (event.type === "toolStarted" ? [details.get(event.callId)] : []));
  return changes.every((change) => change?.kind === "change") ? changes.map(({ path }) => path) : undefined;
}
