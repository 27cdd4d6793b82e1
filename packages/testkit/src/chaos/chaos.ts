import { isOpenStatus } from "@gadget/api";
import { startLinkProxy } from "../link-proxy.ts";
import { until } from "../processes.ts";
import { type Stack, startStack } from "../stack.ts";
import { watchSessions } from "../watcher.ts";
import { ignoreOutage } from "../workbench.ts";
import { audit, type IAudit, type IPlayedTurn } from "./audit.ts";
import { databaseTarget, droneTarget, torment, webTarget } from "./faults.ts";
import { createRandom } from "./random.ts";
import { createTask, type ITask, LEDGER } from "./task.ts";

export interface IChaosOptions {
  /** Fixes the tasks and each target's schedule of faults. How they interleave is up to the machine. */
  seed: number;
  turns: number;
  onTurnEnded: (ended: number) => void;
}

export interface IChaosReport extends IAudit {
  turns: number;
  faults: Record<string, number>;
}

const DRONES = ["alpha", "beta", "gamma"];
const SESSIONS = 6;
const LEASE_SECONDS = 3;
/** With no turn ending for this long, faults hold off: on a slow machine they would come faster than any recovery. */
const LULL_AFTER_MS = 8000;
/** A turn is stuck if it does not end in this much calm. */
const STUCK_MS = 120_000;

/** Runs scripted turns on a real stack while every part of it is killed, frozen and cut off, then audits the result. */
export async function runChaos({ seed, turns, onTurnEnded }: IChaosOptions): Promise<IChaosReport> {
  const stack = await startStack({ env: { GADGET_LEASE_SECONDS: String(LEASE_SECONDS) } });
  const links = await Promise.all(DRONES.map(() => startLinkProxy(stack.port)));
  try {
    const sessions = await addSessions(stack);
    const watcher = await watchSessions(
      stack.url,
      stack.user.token,
      sessions.map(({ _id }) => _id),
    );
    const drones = links.map((link, index) => {
      const launch = () =>
        stack.launchDrone(stack.droneToken, DRONES[index] as string, { slots: 3, serverUrl: link.url });
      return droneTarget(launch, link, LEASE_SECONDS * 1000);
    });

    const over = new AbortController();
    const faults = new Map<string, number>();
    let lastEndAt = Date.now();
    const calmMs = (): number => Date.now() - lastEndAt - LULL_AFTER_MS;
    const storm = { counts: faults, isLull: () => calmMs() > 0, over: over.signal };
    const targets = [webTarget(stack), databaseTarget(stack), ...drones];
    const tormenting = Promise.all(targets.map((target, i) => torment(target, createRandom(seed, i + 1), storm)));
    const random = createRandom(seed, 0);
    const tasks = Array.from({ length: turns }, (_, index) => createTask(`task${index}`, random));
    const played: IPlayedTurn[] = [];
    const record = (turn: IPlayedTurn): void => {
      lastEndAt = Date.now();
      onTurnEnded(played.push(turn));
    };
    const playing = Promise.all(sessions.map((session) => playTasks(stack, session, tasks, calmMs, record)));
    await Promise.all([tormenting, playing.finally(() => over.abort())]);

    await until("every drone's return", async () => {
      const online = (await stack.api.listDrones().catch(ignoreOutage))?.items.filter(
        ({ status }) => status !== "offline",
      );
      return online?.length === DRONES.length;
    });
    watcher.socket.close();
    return { turns: played.length, faults: Object.fromEntries(faults), ...(await audit(stack, played, watcher.seen)) };
  } finally {
    await stack.close();
    for (const link of links) link.close();
  }
}

/** Spread over the drones, which are then stopped, to be started again behind links that can be cut. */
async function addSessions(stack: Stack): Promise<{ _id: string }[]> {
  const drones = [stack.drone, ...(await Promise.all(DRONES.slice(1).map((name) => stack.startDrone(name))))];
  const project = await stack.addProject({ ".gitignore": `${LEDGER}\n` });
  const sessions = [];
  for (let index = 0; index < SESSIONS; index++) {
    sessions.push(await stack.bench.addSession(project, { droneId: drones[index % drones.length]?._id }));
  }
  await Promise.all(drones.map((drone) => drone.stop("SIGKILL")));
  return sessions;
}

/** As a client would: a prompt is sent again, under the same id, until the service answers. */
async function playTasks(
  stack: Stack,
  session: { _id: string },
  tasks: ITask[],
  calmMs: () => number,
  onPlayed: (turn: IPlayedTurn) => void,
): Promise<void> {
  for (let task = tasks.shift(); task; task = tasks.shift()) {
    const body = { prompt: stack.model.script(task.steps).prompt, clientId: task.key };
    const { _id: id } = await until("the service", () =>
      stack.api.createTurn({ id: session._id, body }).catch(ignoreOutage),
    );
    const hasEnded = async (): Promise<boolean> => {
      const turns = await stack.api.listTurns({ id: session._id, query: { limit: 1 } }).catch(ignoreOutage);
      return turns?.items.some(({ status }) => !isOpenStatus(status)) ?? false;
    };
    const outcomeOf = async (): Promise<string | false> =>
      (await hasEnded()) ? "ended" : calmMs() > STUCK_MS && "stuck";
    const outcome = await until("the turn's end", outcomeOf, Number.POSITIVE_INFINITY);
    onPlayed({ id, session, task });
    if (outcome === "stuck") return;
  }
}
