import { CHANNEL_KINDS, GadgetError } from "@gadget/api";
import { explainFailure } from "../../explain-failure.ts";
import type { IButtonPress } from "../channel.ts";
import { readButtonData } from "../delivery/button-data.ts";
import { Courier } from "../delivery/courier.ts";
import { deliveryModel } from "../delivery/delivery-model.ts";
import { pause } from "../delivery/lanes.ts";
import { Notifier } from "../delivery/notifier.ts";
import type { IAttendant, IHeldChannel } from "../held-channel.ts";
import type { ILinkRecord } from "../link-model.ts";
import { Deeds } from "./deeds.ts";
import type { IThreadParts } from "./parts.ts";
import { receiptModel } from "./receipt-model.ts";
import { Receipts } from "./receipts.ts";

const NOTIFICATIONS_MS = 2000;
/** The last holder may still store something just after this one has begun. */
const LEFTOVERS_MS = 30_000;
const NOT_YOURS = "Only the person whom this was sent to can use it.";

/** Serves a channel's linked people for as long as this web node holds it. */
export function attend(held: IHeldChannel, parts: IThreadParts): IAttendant {
  const { connection, logger } = parts;
  const deeds = new Deeds(held.kind, parts);
  const courier = new Courier(held, parts);
  const receipts = new Receipts(held, courier, { ...parts, deeds, mark: CHANNEL_KINDS[held.kind].commandMark });
  const notifier = new Notifier(held.id, courier, parts);
  // These indexes are for speed alone, so nothing need stop if they cannot be made.
  const indexed = Promise.allSettled([receiptModel(connection).init(), deliveryModel(connection).init()]);

  async function repeat(pauseMs: number, duty: () => Promise<void>): Promise<void> {
    await indexed;
    while (!held.signal.aborted) {
      await duty().catch((error) => held.signal.aborted || explainFailure(error, logger));
      await pause(pauseMs, held.signal);
    }
  }

  async function onPress(link: ILinkRecord, press: IButtonPress): Promise<string> {
    const data = readButtonData(press.data);
    if (!data) return "This button no longer does anything.";
    if (data.kind === "setting") {
      return (await receipts.receiveCommand(link, data.thread, `/${data.setting} ${data.option}`))
        ? "Chosen."
        : NOT_YOURS;
    }
    try {
      await deeds.press(link.user, data, data.choice);
    } catch (error) {
      if (!(error instanceof GadgetError)) throw error;
      return error.code === "not_found" ? NOT_YOURS : error.message;
    }
    courier.wake(press.place.chat);
    return "Answered.";
  }

  void repeat(LEFTOVERS_MS, () => receipts.resume());
  void repeat(LEFTOVERS_MS, () => courier.resume());
  void repeat(NOTIFICATIONS_MS, () => notifier.look());
  return { onMessage: (link, message) => indexed.then(() => receipts.receive(link, message)), onPress };
}
