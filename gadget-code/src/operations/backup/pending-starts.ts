// Work that was about to start at the backup has very likely run since, so a restore must not start it again.
import type { Connection } from "mongoose";
import { raceModel } from "../../races/race-model.ts";
import { runModel } from "../../schedules/run-model.ts";
import { scheduleModel } from "../../schedules/schedule-model.ts";
import { turnModel } from "../../turns/turn-model.ts";

/** `restored` begins the sentence that says why. */
export async function closePendingStarts(connection: Connection, restored: string): Promise<void> {
  const reason = `${restored}, when this was starting. It may have run since. Check, then start it again.`;
  await closeScheduleRuns(connection, reason);
  await closeRaces(connection, reason);
}

/** Each keeps its keys, so its due time or its delivery gets no second run. */
async function closeScheduleRuns(connection: Connection, reason: string): Promise<void> {
  const runs = runModel(connection);
  for (const { _id, schedule, session } of await runs.find({ retryAt: { $exists: true } }).lean()) {
    const turn = await turnModel(connection).exists({ session, clientId: _id });
    const outcome = turn ? { state: "started", turn: turn._id } : { state: "notStarted", reason };
    await runs.updateOne({ _id }, { ...outcome, $unset: { retryAt: true, payload: true, slot: true } });
    const unread = { endedAt: new Date(), error: reason };
    if (!turn) await scheduleModel(connection).updateOne({ _id: schedule }, { unread });
  }
}

async function closeRaces(connection: Connection, problem: string): Promise<void> {
  const races = raceModel(connection);
  for (const { _id, entrants } of await races.find({ chores: "start" }).lean()) {
    for (const entrant of entrants.filter(({ turn, problem }) => !turn && !problem)) {
      const turn = await turnModel(connection).exists({ session: entrant.session, clientId: _id });
      Object.assign(entrant, turn ? { turn: turn._id } : { problem });
    }
    await races.updateOne({ _id }, { entrants, $pull: { chores: "start" } });
  }
}
