import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { GadgetError, type IWebhookReceipt, SCHEDULE_LIMITS } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { takePoint } from "../accounts/rates.ts";
import type { ISecrets } from "../secrets.ts";
import type { Firings } from "./firings.ts";
import { isGitHubPing } from "./payload.ts";
import type { RunStarter } from "./run-starter.ts";
import { type IScheduleRecord, scheduleModel } from "./schedule-model.ts";

export interface IWebhooksParts {
  connection: Connection;
  firings: Firings;
  starter: RunStarter;
  secrets: ISecrets;
}

const { deliveriesPerMinute, openWebhookRuns } = SCHEDULE_LIMITS;
const SIGNATURE = /^sha256=([0-9a-f]{64})$/i;
const EVENT_NAME = /^\w{1,40}$/;
const REPEATED = {
  outcome: "repeated",
  message: "This body or delivery id has had its run. For another, send a different one.",
} as const;

export class Webhooks {
  readonly #schedules: Model<IScheduleRecord>;
  readonly #rates = new RateLimiterMemory({ points: deliveriesPerMinute, duration: 60 });
  /** Checked against when there is no webhook, so that the answer takes about as long. */
  readonly #decoySecret: string;
  readonly #parts: IWebhooksParts;

  constructor(parts: IWebhooksParts) {
    this.#schedules = scheduleModel(parts.connection);
    this.#decoySecret = parts.secrets.encrypt(randomBytes(32).toString("hex"));
    this.#parts = parts;
  }

  async receive(scheduleId: string, headers: IncomingHttpHeaders, body: Buffer, now: Date): Promise<IWebhookReceipt> {
    const { firings, starter } = this.#parts;
    const schedule = await this.#authenticate(scheduleId, headers, body);
    const event = EVENT_NAME.exec(forgeHeader(headers, "event"))?.[0];
    if (event === "ping" || isGitHubPing(body)) {
      return { outcome: "ping", message: "The signature is right. A ping starts no run." };
    }
    // Before the rate, or replays of one delivery could use it up.
    const keys = keysOf(body, forgeHeader(headers, "delivery"));
    if (await firings.hasFired(scheduleId, keys)) return REPEATED;
    if (schedule.isPaused) throw new GadgetError("conflict", "This schedule is paused. Resume it, and deliver again.");
    await takePoint(
      this.#rates,
      scheduleId,
      (seconds) => `That is more than ${deliveriesPerMinute} deliveries in a minute. Deliver again in ${seconds} s.`,
    );

    const run = await firings.record(schedule, { cause: "webhook", keys, event, payload: body }, now);
    if (!run) return REPEATED;
    const { state } = await starter.start(schedule, run);
    if (state === "skipped") {
      const limit = `${openWebhookRuns} runs of this schedule are open, which is the limit.`;
      throw new GadgetError("rate_limited", `${limit} Deliver again when one has ended.`);
    }
    // The reason is the owner's to know, and the sender may be someone else.
    if (state === "notStarted") {
      throw new GadgetError("conflict", "The run could not start. See why in the schedule's runs, and deliver again.");
    }
    return { outcome: "accepted", message: "The run is on its way." };
  }

  async #authenticate(scheduleId: string, headers: IncomingHttpHeaders, body: Buffer): Promise<IScheduleRecord> {
    const schedule = await this.#schedules.findById(scheduleId).lean();
    const secret = schedule?.trigger.kind === "webhook" ? schedule.trigger.encryptedSecret : this.#decoySecret;
    const isSigned = this.#isSigned(body, secret, String(headers["x-hub-signature-256"]));
    if (isSigned && schedule && (await this.#parts.starter.isAllowed(schedule))) return schedule;
    throw new GadgetError(
      "unauthenticated",
      "No webhook has this address and signature. Check the address, and send " +
        "X-Hub-Signature-256: sha256= and the body's HMAC-SHA256 under the secret, in hexadecimal.",
    );
  }

  #isSigned(body: Buffer, encryptedSecret: string, header: string): boolean {
    const [, signature] = SIGNATURE.exec(header) ?? [];
    if (!signature) return false;
    try {
      const expected = createHmac("sha256", this.#parts.secrets.decrypt(encryptedSecret)).update(body).digest();
      return timingSafeEqual(expected, Buffer.from(signature, "hex"));
    } catch {
      // A secret that cannot be decrypted must not show that the webhook exists. `doctor` reports it.
      return false;
    }
  }
}

function forgeHeader(headers: IncomingHttpHeaders, name: "event" | "delivery"): string {
  return String(headers[`x-github-${name}`] ?? headers[`x-gitea-${name}`] ?? "");
}

/** Only the body is signed, so it is the body that tells a replay. The id tells a retry whose body was made anew. */
function keysOf(body: Buffer, deliveryId: string): string[] {
  const hashOf = (data: Buffer | string): string => createHash("sha256").update(data).digest("hex");
  return [`body ${hashOf(body)}`, ...(deliveryId ? [`delivery ${hashOf(deliveryId)}`] : [])];
}
