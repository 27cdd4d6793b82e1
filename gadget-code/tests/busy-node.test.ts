import { once } from "node:events";
import { watchSessions } from "@gadget/testkit";
import { mongo } from "mongoose";
import { describe, expect, onTestFinished, test } from "vitest";
import { Blobs } from "../src/blobs/blobs.ts";
import { isDatabaseOutage } from "../src/database/errors.ts";
import { grouped } from "../src/database/grouped.ts";
import { insertUnlessTaken } from "../src/database/insert-unless-taken.ts";
import { TurnLog } from "../src/turns/turn-log.ts";
import { playDrone } from "./support/played-drone.ts";
import { openDatabaseOf, sharedStack, textOf } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const connection = await openDatabaseOf(stack);
const project = await api.createProject({ body: { name: "Empty" } });
const say = (seq, text) => ({ seq, at: 0, type: "response", step: 1, text });

async function startTurn(drone) {
  const session = await bench.addSession(project, { droneId: drone._id });
  const turn = await api.createTurn({ id: session._id, body: { prompt: "Hello." } });
  return { session, order: await drone.orderFor(turn._id) };
}

async function watch(sessionIds) {
  const watcher = await watchSessions(stack.url, stack.user.token, sessionIds);
  onTestFinished(() => watcher.socket.close());
  return watcher;
}

test("a client that stops reading is dropped, holds up nobody, and catches up from its cursor", async () => {
  const drone = await playDrone(stack);
  const { session, order } = await startTurn(drone);
  const [stalled, reading] = [await watch([session._id]), await watch([session._id])];
  const readingId = reading.socket.id;
  const { ws } = stalled.socket.io.engine.transport;
  ws.pause();

  // More than the kernel's buffers and the service's backlog hold together.
  const events = Array.from({ length: 200 }, (_, index) => say(index + 1, "x".repeat(100_000)));
  for (const event of events) await drone.append(order, event);
  await expect.poll(() => reading.seen.get(order.turnId)?.length).toBe(events.length);
  expect(reading.socket.id).toBe(readingId);

  const dropped = once(stalled.socket, "disconnect");
  ws.resume();
  await dropped;
  const seen = stalled.seen.get(order.turnId);
  expect(seen.length).toBeLessThan(events.length);
  while (seen.length < events.length) {
    seen.push(...(await api.listTurnEvents({ id: order.turnId, query: { after: seen.at(-1).seq } })).items);
  }
  expect(seen.map(({ seq }) => seq)).toEqual(events.map(({ seq }) => seq));
});

test("turns that write at once are each stored once and broadcast once, though every batch is sent twice", async () => {
  const drone = await playDrone(stack);
  const turns = [];
  for (let count = 0; count < 6; count++) turns.push(await startTurn(drone));
  const { seen } = await watch(turns.map(({ session }) => session._id));
  await Promise.all(
    turns.map(async ({ order }, index) => {
      for (let seq = 1; seq <= 10; seq++) {
        const replies = await Promise.all([1, 2].map(() => drone.append(order, say(seq, `${index}`))));
        expect(replies.map(({ lastSeq }) => lastSeq)).toEqual([seq, seq]);
      }
    }),
  );
  for (const [index, { order }] of turns.entries()) {
    const stored = await bench.events(order.turnId);
    expect(textOf(stored)).toBe(`${index}`.repeat(10));
    await expect.poll(() => seen.get(order.turnId)).toEqual(stored);
  }
});

describe("the stored log", () => {
  const log = new TurnLog(connection, new Blobs(connection));
  async function logWithOneEvent() {
    const turn = { _id: crypto.randomUUID(), session: "none" };
    await log.appendFromDrone(turn, 1, [say(1, "Kept.")]);
    return turn;
  }

  // A web node may believe in a lease for a second after another node has ended it.
  test.each([
    ["a handover", 2, { type: "handover" }],
    ["the service's end of the turn", 1, { type: "workOrderComplete", status: "stopped" }],
  ])("fences a drone by itself after %s", async (_, epoch, draft) => {
    const turn = await logWithOneEvent();
    await log.appendFromServer(turn, epoch, async () => draft);
    const { reply } = await log.appendFromDrone(turn, 1, [say(2, "Late."), say(3, "Later.")], 1);
    expect([reply, textOf(await log.read(turn))]).toEqual([{ isFenced: true }, "Kept."]);
  });

  test("does not acknowledge a repeat on a read alone, which can see what is not on disk", async () => {
    const turn = await logWithOneEvent();
    const admin = connection.getClient().db("admin");
    await admin.command({ fsync: 1, lock: true });
    const appending = log.appendFromDrone(turn, 1, [say(1, "Kept.")]);
    const reading = log.read(turn).then(() => log.read(turn));
    const first = await Promise.race([appending.then(() => "the answer"), reading.then(() => "two reads")]).finally(
      () => admin.command({ fsyncUnlock: 1 }),
    );
    expect([first, (await appending).reply]).toEqual(["two reads", { isFenced: false, lastSeq: 1 }]);
  });
});

describe("a shared insert", () => {
  const withIds = (...ids) => ids.map((_id) => ({ _id }));

  test("says which documents a unique index refused, also within the group", async () => {
    const collection = connection.db.collection("taken");
    expect(await insertUnlessTaken(collection, withIds(1, 2))).toEqual([true, true]);
    expect(await insertUnlessTaken(collection, withIds(3, 1, 4, 3, 5))).toEqual([true, false, true, false, true]);
    expect(await collection.distinct("_id")).toEqual([1, 2, 3, 4, 5]);
  });

  test("fails when a document is refused for another reason", async () => {
    const collection = await connection.db.createCollection("checked", { validator: { _id: { $lt: 5 } } });
    await expect(insertUnlessTaken(collection, withIds(1, 1, 9))).rejects.toThrow(mongo.MongoBulkWriteError);
  });

  test("reports a lost connection as an outage", async () => {
    const client = await new mongo.MongoClient(connection._connectionString, { monitorCommands: true }).connect();
    onTestFinished(() => client.close());
    const [{ pool }] = client.topology.s.servers.values();
    client.once("commandStarted", () => [...pool.checkedOutConnections][0].socket.destroy());
    await expect(insertUnlessTaken(client.db().collection("lost"), withIds(1))).rejects.toSatisfy(isDatabaseOutage);
  });
});

test("calls made during a trip share the next one, and a failed trip fails only its own", async () => {
  const trips = [];
  const double = grouped(async (numbers) => {
    if (trips.push(numbers) === 1) throw new Error("down");
    return numbers.map((number) => 2 * number);
  });
  const answers = await Promise.all([1, 2, 3].map((number) => double(number).catch(({ message }) => message)));
  expect([answers, await double(4)]).toEqual([["down", 4, 6], 8]);
  expect(trips).toEqual([[1], [2, 3], [4]]);
});

test("a crowd is answered in order, in groups of a bounded size", async () => {
  const sizes = [];
  const echo = grouped(async (numbers) => {
    sizes.push(numbers.length);
    return numbers;
  });
  const numbers = Array.from({ length: 600 }, (_, index) => index);
  expect([await Promise.all(numbers.map(echo)), await echo(7)]).toEqual([numbers, 7]);
  expect(sizes).toEqual([1, 500, 99, 1]);
});
