import { GadgetError, type ITurnEvent, type ITurnHistory, type IWorkOrder, messageOf } from "@gadget/api";
import { TurnState } from "../agent/turn-state.ts";
import { outlastOutages } from "../link/retry.ts";
import type { ServiceHttp } from "../link/service-http.ts";
import type { ServiceSocket } from "../link/service-socket.ts";
import { Delivery } from "../log/delivery.ts";
import type { Journals } from "../log/journals.ts";
import { Recorder } from "../log/recorder.ts";
import { isDiskFull } from "../workspace/disk.ts";
import type { TurnControls } from "./turn-controls.ts";

export interface ILiveTurnParts {
  socket: ServiceSocket;
  http: ServiceHttp;
  journals: Journals;
}

/** A turn's log, open for writing, with the folds that follow it. */
export interface ILiveTurn {
  history: ITurnHistory;
  events: readonly ITurnEvent[];
  recorder: Recorder;
  delivery: Delivery;
  state: TurnState;
  journalDamage?: string;
}

const FINAL_REFUSALS = new Set(["invalid", "too_large", "not_found"]);

/** The log is what the service holds, and then whatever this drone's journal has beyond that. */
export async function openLiveTurn(
  order: IWorkOrder,
  controls: TurnControls,
  { socket, http, journals }: ILiveTurnParts,
): Promise<ILiveTurn> {
  const { turnId, epoch } = order;
  const signal = controls.abandoned;
  const history = order.history ?? (await outlastOutages(() => http.history(turnId, signal), signal));
  const { journal, unsent, damage } = await journals.resume(order, history.events.length);
  const events = [...history.events, ...unsent];

  const state = new TurnState(history);
  for (const event of events) state.add(event);

  const delivery = new Delivery({
    events,
    storedSeq: history.events.length,
    journal,
    signal,
    async send({ events, blob }) {
      await socket.whenConnected(signal);
      try {
        if (blob) await http.putEvent(order.checkout.sessionId, blob.hash, blob.json);
        return await socket.send("appendEvents", { turnId, epoch, events });
      } catch (error) {
        if (error instanceof GadgetError && FINAL_REFUSALS.has(error.code)) controls.abandon(error);
        throw error;
      }
    },
    onFenced: () => controls.abandon(),
    onJournalFailure: (error) => controls.fail(explainJournalFailure(error, order.drone.name)),
  });
  const recorder = new Recorder(events, (event) => {
    state.add(event);
    delivery.push();
  });
  signal.addEventListener("abort", () => recorder.close());
  return { history, events, recorder, delivery, state, journalDamage: damage };
}

function explainJournalFailure(error: unknown, droneName: string): string {
  return isDiskFull(error)
    ? `The disk of the drone “${droneName}” is full. Free some space there, then send a prompt to go on.`
    : `The drone “${droneName}” cannot write its journal (${messageOf(error)}). Check its workspace folder.`;
}
