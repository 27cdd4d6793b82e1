// One web node under a whole team's load, which is added in stages so that each kind's cost can be read off.
import assert from "node:assert/strict";
import { createHistogram } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { HEARTBEAT_MS } from "@gadget/api";
import { type Stack, startStack } from "@gadget/testkit";
import { format } from "../../figures.ts";
import { HARDWARE, markdownTable } from "../growth-table.ts";
import { upTo } from "../samples.ts";
import { Chat } from "./chat.ts";
import { LeanSocket } from "./lean-socket.ts";
import { addMembers, type IMember } from "./members.ts";
import { playDrone } from "./played-drone.ts";
import { usageOver } from "./usage.ts";

const USERS = 100;
const DRONES = 100;
const SOCKETS = 1000;
const TURNS = 200;
const WATCHERS_OF_A_TURN = 2;
const TURN_SECONDS = 30;
/** The turns start one after another within this time. It is not measured. */
const RAMP_MS = 15_000;
const PERIODS = 5;

export async function reportFleet(minutes: number, piecesASecond: number): Promise<string> {
  const stack = await startStack();
  const fleet = new Fleet(stack, piecesASecond);
  try {
    return await Promise.race([fleet.measure(minutes * 60_000), fleet.fault]);
  } finally {
    fleet.close();
    await stack.close();
  }
}

class Fleet {
  readonly #delays = createHistogram();
  readonly #rows: string[][] = [];
  readonly #stops: (() => void)[] = [];
  readonly #sockets: LeanSocket[] = [];
  #onFault!: (error: unknown) => void;
  /** Rejects when a drone fails, or the service drops a socket that was reading. */
  readonly fault = new Promise<never>((_, reject) => {
    this.#onFault = reject;
  });

  constructor(
    private readonly stack: Stack,
    private readonly piecesASecond: number,
  ) {}

  async measure(durationMs: number): Promise<string> {
    const idleMs = Math.max(2 * HEARTBEAT_MS, durationMs / 30);
    await this.stack.drone.stop();
    const members = await addMembers(this.stack, USERS);
    await this.#addRow("Nothing connected", idleMs);
    await Promise.all(members.map((member) => this.#addDrones(member)));
    // Until each has fallen into its rhythm.
    await sleep(2 * HEARTBEAT_MS);
    await this.#addRow(`${DRONES} idle drones`, idleMs);
    const chatsByMember = await Promise.all(members.map((member) => this.#addChats(member)));
    const chats = chatsByMember.flat();
    await this.#addRow(`And ${format(SOCKETS)} idle sockets`, idleMs);
    const watchedByStalled = (chatsByMember[0] ?? []).map(({ sessionId }) => sessionId);
    (await this.#watch(members[0] as IMember, watchedByStalled)).wire.pause();
    await this.#stream(chats, durationMs);
    // The first idle rows give memory, and these give processor time, now that the compiler has warmed up.
    await this.#addRow("After the turns: drones and sockets", idleMs);
    for (const { wire } of this.#sockets) wire.removeAllListeners("close").terminate();
    await sleep(HEARTBEAT_MS);
    await this.#addRow("After the turns: drones alone", idleMs);
    for (const chat of chats) await chat.checkStoredLogs();

    const usage = ["Service", "MongoDB", "Load generator"].flatMap((name) => [`${name}, % of a core`, "MiB"]);
    const turnCount = chats.reduce((sum, chat) => sum + chat.turnCount, 0);
    return [
      `${USERS} users. Each turn streams ${this.piecesASecond} pieces a second for ${TURN_SECONDS} s to ` +
        `${WATCHERS_OF_A_TURN} sockets, and the next follows at once. One more socket watches ` +
        `${watchedByStalled.length} turns and never reads. All ${format(turnCount)} turns reached each reader whole and in order, ` +
        `and were stored so. A delay runs from the model's writing a piece to a socket's having it. ${HARDWARE}`,
      markdownTable(["", ...usage, "Pieces a second", "Delay p50, ms", "p95", "p99"], this.#rows),
    ].join("\n\n");
  }

  close(): void {
    for (const stop of this.#stops) stop();
    for (const { wire } of this.#sockets) wire.terminate();
  }

  async #addDrones({ api }: IMember): Promise<void> {
    for (const index of upTo(DRONES / USERS)) {
      const { token } = await api.createDroneToken();
      const options = { serverUrl: this.stack.url, token, name: `played-${index}`, onFault: this.#onFault };
      this.#stops.push(await playDrone(options));
    }
  }

  /** The sockets that no turn needs watch a chat session in which nothing happens. */
  async #addChats(member: IMember): Promise<Chat[]> {
    const { api, bench } = member;
    const project = await api.createProject({ body: { name: "Fleet" } });
    const drones = (await api.listDrones()).items;
    const chats: Chat[] = [];
    for (const index of upTo(TURNS / USERS)) {
      const { _id: sessionId } = await bench.addSession(project, { droneId: drones[index % drones.length]?._id });
      const [first, ...others] = await this.#addReaders(member, sessionId, WATCHERS_OF_A_TURN);
      assert(first);
      const watchers: [LeanSocket, ...LeanSocket[]] = [first, ...others];
      chats.push(new Chat({ sessionId, bench, model: this.stack.model, watchers, delays: this.#delays }));
    }
    const quiet = await bench.addSession(project);
    await this.#addReaders(member, quiet._id, (SOCKETS - TURNS * WATCHERS_OF_A_TURN) / USERS);
    return chats;
  }

  async #addReaders(member: IMember, sessionId: string, count: number): Promise<LeanSocket[]> {
    const readers = await Promise.all(upTo(count).map(() => this.#watch(member, [sessionId])));
    for (const { wire } of readers) wire.on("close", () => this.#onFault(new Error("The service dropped a socket.")));
    return readers;
  }

  async #watch({ token }: IMember, sessionIds: string[]): Promise<LeanSocket> {
    const socket = await LeanSocket.connect(this.stack.url, "/", { token });
    this.#sockets.push(socket);
    for (const sessionId of sessionIds) await socket.ask("watchSession", { sessionId });
    return socket;
  }

  async #stream(chats: Chat[], durationMs: number): Promise<void> {
    const endsAt = performance.now() + RAMP_MS + durationMs;
    const streams = chats.map(async (chat, index) => {
      await sleep(0.8 * RAMP_MS * Math.random());
      // First turns of every length, so that the later ones do not all end together.
      for (let seconds = (TURN_SECONDS * (index + 1)) / TURNS; performance.now() < endsAt; seconds = TURN_SECONDS) {
        await chat.runTurn(Math.min(seconds, (endsAt - performance.now()) / 1000 + 1), this.piecesASecond);
      }
    });
    const measure = async (): Promise<void> => {
      await sleep(RAMP_MS);
      for (const period of upTo(PERIODS)) {
        const untilSeconds = ((period + 1) * durationMs) / PERIODS / 1000;
        await this.#addRow(`And ${TURNS} turns, to ${format(untilSeconds)} s`, durationMs / PERIODS);
      }
    };
    await Promise.all([measure(), ...streams]);
  }

  async #addRow(name: string, durationMs: number): Promise<void> {
    const pids = [Number(this.stack.web.child.pid), await this.stack.mongodPid(), process.pid];
    const delays = this.#delays;
    delays.reset();
    const began = performance.now();
    const usages = await Promise.all(pids.map((pid) => usageOver(pid, durationMs)));
    const rate = (1000 * delays.count) / WATCHERS_OF_A_TURN / (performance.now() - began);
    const text = [rate, ...[50, 95, 99].map((percent) => delays.percentile(percent) / 1000)];
    this.#rows.push([
      name,
      ...usages.flatMap(({ cpuPercent, memoryMiB }) => [cpuPercent, memoryMiB]).map(format),
      ...text.map((figure) => (delays.count > 0 ? format(figure) : "")),
    ]);
    console.error(this.#rows.at(-1)?.join(" | "));
  }
}
