// Makes a stored run's chat session and turn. Their ids are fixed by the run, so each step is harmless to repeat, and the
// run stays "starting", and so gets another try, until the last one is done.
import { type ErrorCode, GadgetError } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Logger } from "pino";
import type { Accounts } from "../accounts/accounts.ts";
import type { Attachments } from "../attachments/attachments.ts";
import { chatSessionModel } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { isDuplicateKey } from "../database/errors.ts";
import { explainFailure } from "../explain-failure.ts";
import { purgeSession } from "../housekeeping/purge.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Submissions } from "../turns/submissions.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import type { OldRuns } from "./old-runs.ts";
import { attachmentOf, withPayloadNote } from "./payload.ts";
import { expiryOf, type IRunRecord, runModel } from "./run-model.ts";
import { type IScheduleRecord, scheduleModel } from "./schedule-model.ts";

export interface IRunStarterParts {
  connection: Connection;
  accounts: Accounts;
  sessions: ChatSessions;
  attachments: Attachments;
  submissions: Submissions;
  oldRuns: OldRuns;
  signals: Signals;
  logger: Logger;
}

/** Under a minute, so that the sweeper's next look finds a run whose web node died at this one. */
const ATTEMPT_MS = 30_000;
const ATTEMPTS = 5;
const PASSING_FAILURES: ReadonlySet<ErrorCode> = new Set(["unavailable", "internal", "disk_full"]);

export function retryTimeOf(now: Date): Date {
  return new Date(now.getTime() + ATTEMPT_MS);
}

export class RunStarter {
  readonly #runs: Model<IRunRecord>;
  readonly #schedules: Model<IScheduleRecord>;
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IRunStarterParts;

  constructor(parts: IRunStarterParts) {
    this.#runs = runModel(parts.connection);
    this.#schedules = scheduleModel(parts.connection);
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async isAllowed({ user }: IScheduleRecord): Promise<boolean> {
    return (await this.#parts.accounts.getUser(user))?.isBanned === false;
  }

  /** Returns the run as it then stands. */
  async start(schedule: IScheduleRecord, run: IRunRecord): Promise<IRunRecord> {
    if (run.state !== "starting") return run;
    const { oldRuns, signals, logger } = this.#parts;
    const outcome = await this.#attempt(schedule, run);
    await oldRuns.retire(schedule).catch((error) => explainFailure(error, logger));
    signals.changed(schedule.user, { kind: "schedules" });
    return { ...run, ...outcome };
  }

  /** Takes over a run that was left half done, unless another web node just has. */
  async resume(runId: string, now: Date): Promise<void> {
    const run = await this.#runs
      .findOneAndUpdate(
        { _id: runId, retryAt: { $lte: now } },
        { retryAt: retryTimeOf(now), $inc: { attempts: 1 } },
        { returnDocument: "after", projection: "+payload" },
      )
      .lean();
    if (!run) return;
    const schedule = await this.#schedules.findById(run.schedule).lean();
    // A lean read gives the driver's wrapper of the bytes.
    if (schedule) await this.start(schedule, { ...run, payload: run.payload && Buffer.from(run.payload.buffer) });
    else await this.#runs.deleteOne({ _id: runId });
  }

  async #attempt(schedule: IScheduleRecord, run: IRunRecord): Promise<Partial<IRunRecord>> {
    let turn: string;
    try {
      const earlier = await this.#turns.exists({ session: run.session, clientId: run._id });
      turn = earlier?._id ?? (await this.#submit(schedule, run));
    } catch (error) {
      const { code, message } = explainFailure(error, this.#parts.logger);
      return PASSING_FAILURES.has(code) && run.attempts < ATTEMPTS ? {} : this.#giveUp(schedule, run, message);
    }
    const started = { state: "started", turn } as const;
    await this.#runs.updateOne({ _id: run._id }, { ...started, $unset: { retryAt: true, payload: true } });
    return started;
  }

  async #submit(schedule: IScheduleRecord, { _id: clientId, session, payload, event }: IRunRecord): Promise<string> {
    const { connection, sessions, attachments, submissions } = this.#parts;
    const { user, project: projectId, name, prompt, providerId, selectedModel, mode } = schedule;
    if (!(await this.isAllowed(schedule))) throw new GadgetError("forbidden", "Your account was banned at the time.");
    if (!(await chatSessionModel(connection).exists({ _id: session }))) {
      const settings = { projectId, name, providerId, selectedModel, mode, approvals: "unattended" } as const;
      await sessions.create(user, settings, { _id: session, schedule: schedule._id }).catch((error) => {
        if (!isDuplicateKey(error)) throw error;
      });
    }
    const file = payload && payload.length > 0 && attachmentOf(payload, event);
    const request = file
      ? {
          prompt: withPayloadNote(prompt),
          attachments: [await attachments.upload(user, session, file.name, file.bytes)],
        }
      : { prompt };
    return (await submissions.submit(user, session, { ...request, clientId })).turn._id;
  }

  async #giveUp(schedule: IScheduleRecord, run: IRunRecord, reason: string): Promise<Partial<IRunRecord>> {
    const { connection, signals } = this.#parts;
    await this.#schedules.updateOne({ _id: schedule._id }, { unread: { endedAt: new Date(), error: reason } });
    const outcome = { state: "notStarted", reason, expiresAt: expiryOf(run.createdAt) } as const;
    // A delivery that started nothing may be sent again.
    const freed = { retryAt: true, payload: true, slot: true, ...(run.cause === "webhook" && { keys: true }) };
    await this.#runs.updateOne({ _id: run._id, state: "starting" }, { ...outcome, $unset: freed });
    if (!(await this.#turns.exists({ session: run.session }))) {
      await purgeSession(connection, run.session);
      signals.sessionChanged(schedule.user, run.session);
    }
    return outcome;
  }
}
