import { setTimeout as sleep } from "node:timers/promises";
import {
  GadgetError,
  type IHeartbeat,
  type IHeartbeatReply,
  type IWorkOrder,
  messageOf,
  workOrderSchema,
} from "@gadget/api";
import type { IBeater } from "../link/heartbeat.ts";
import { type ITurnParts, runTurn } from "./run-turn.ts";
import { TurnControls } from "./turn-controls.ts";

interface IRun {
  epoch: number;
  controls: TurnControls;
  done: Promise<void>;
}

/** At shutdown: how long running commands get to finish, and then how long the service gets to take what is left. */
const COMMAND_GRACE_MS = 30_000;
const DELIVERY_GRACE_MS = 4000;
const RETRY_MS = 250;

/** Runs the turns that the service orders, and lets go of those that it takes back. */
export class Worker implements IBeater {
  readonly #parts: ITurnParts;
  readonly #onCutShort: () => void;
  readonly #runs = new Map<string, IRun>();
  #state: IHeartbeat["state"] = "working";

  constructor(parts: ITurnParts, onCutShort: () => void) {
    this.#parts = parts;
    this.#onCutShort = onCutShort;
  }

  status(): IHeartbeat {
    return {
      state: this.#state,
      running: [...this.#runs].map(([turnId, { epoch, controls }]) => ({
        turnId,
        epoch,
        asking: controls.inbox.asking,
        heard: controls.steering.heard,
      })),
    };
  }

  obey({ revoked, stop, answers, steering, withdrawn }: IHeartbeatReply): void {
    for (const message of steering) this.#runs.get(message.turnId)?.controls.steering.deliver(message);
    for (const { turnId, id } of withdrawn) this.#runs.get(turnId)?.controls.steering.withdraw(id);
    for (const answer of answers) this.#runs.get(answer.turnId)?.controls.inbox.deliver(answer);
    for (const turnId of stop) this.#runs.get(turnId)?.controls.stop();
    for (const { turnId, epoch } of revoked) {
      const run = this.#runs.get(turnId);
      if (run?.epoch === epoch) run.controls.abandon();
    }
  }

  /** An order that cannot be taken now is dropped: the service repeats it until the drone reports it running. */
  accept(message: unknown): void {
    const { data: order, error } = workOrderSchema.safeParse(message);
    this.#parts.reporter.state(
      "orders",
      error && `A work order could not be read. Upgrade this drone. ${error.message}`,
    );
    if (!order || this.#state !== "working" || this.#runs.has(order.turnId)) return;
    const controls = new TurnControls();
    if (order.isStopRequested) controls.stop();
    this.#runs.set(order.turnId, { epoch: order.epoch, controls, done: this.#run(order, controls) });
  }

  /** Lets running commands finish, leaves each turn ready to resume, and gives up the leases. */
  async drain(): Promise<void> {
    const { heartbeat, socket, reporter } = this.#parts;
    this.#state = "draining";
    heartbeat.soon();
    const runs = [...this.#runs.values()];
    const allDone = Promise.all(runs.map(({ done }) => done));
    if (runs.length > 0)
      reporter.line("Letting running commands finish, for up to 30 s. Signal again to stop at once.");
    for (const { controls } of runs) controls.pause();
    await Promise.race([allDone, sleep(COMMAND_GRACE_MS)]);
    for (const { controls } of runs) controls.interrupt();
    await Promise.race([allDone, sleep(DELIVERY_GRACE_MS)]);

    // With events still unsent, the turns are better resumed here, from the journal, than handed over at once.
    if (this.#runs.size > 0 || !socket.isConnected) return;
    this.#state = "left";
    await heartbeat.confirm(AbortSignal.timeout(DELIVERY_GRACE_MS)).catch(() => undefined);
  }

  async #run(order: IWorkOrder, controls: TurnControls): Promise<void> {
    const { abandoned } = controls;
    const thrown = await runTurn(order, controls, this.#parts).catch((error: unknown) => error);
    const failure = abandoned.aborted ? abandoned.reason instanceof GadgetError && abandoned.reason : thrown;
    const isCutShort = abandoned.aborted || failure;
    controls.abandon();
    if (failure) await this.#giveUp(order, failure);
    if (isCutShort) {
      this.#onCutShort();
      // The same order may come again, and must not make a tight loop.
      await sleep(RETRY_MS);
    }
    this.#runs.delete(order.turnId);
    this.#parts.heartbeat.soon();
  }

  /** If this message is lost too, the order comes again, and so does the failure. */
  async #giveUp({ turnId, epoch, drone }: IWorkOrder, failure: unknown): Promise<void> {
    const error = `The drone “${drone.name}” cannot record this turn. ${messageOf(failure).slice(0, 2000)}`;
    this.#parts.reporter.state("runs", error);
    await this.#parts.socket.send("failTurn", { turnId, epoch, error }).catch(() => undefined);
  }
}
