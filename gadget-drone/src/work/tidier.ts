import { messageOf } from "@gadget/api";
import pLimit from "p-limit";
import type { ServiceSocket } from "../link/service-socket.ts";
import type { Journals } from "../log/journals.ts";
import type { Reporter } from "../reporter.ts";
import type { IHeldCheckout, IWorkspace } from "../workspace/workspace-api.ts";
import type { OpenCheckouts } from "./open-checkouts.ts";

export interface ITidierParts {
  socket: ServiceSocket;
  workspace: IWorkspace;
  checkouts: OpenCheckouts;
  journals: Journals;
  reporter: Reporter;
}

const INTERVAL_MS = 60_000;
const IDLE_MS = 7 * 24 * 60 * 60_000;
const OLD_RUN_IDLE_MS = 60 * 60_000;
const IDS_PER_REPORT = 500;
const NOTHING = { checkouts: [], projectIds: [], turnIds: [] };

/** Frees what the service says is no longer this drone's, and checkouts that have long been idle. */
export class Tidier {
  readonly #parts: ITidierParts;
  readonly #queue = pLimit(1);
  #isWaiting = false;

  constructor(parts: ITidierParts) {
    this.#parts = parts;
  }

  start(): void {
    this.#parts.socket.on("connect", () => this.soon());
    this.#parts.socket.on("tidy", () => this.soon());
    setInterval(() => this.soon(), INTERVAL_MS);
  }

  soon(): void {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    const { socket, reporter } = this.#parts;
    this.#queue(() => {
      this.#isWaiting = false;
      return this.#tidy();
    }).catch(
      (error) => socket.isConnected && reporter.state("tidy", `Could not tidy the workspace: ${messageOf(error)}`),
    );
  }

  async #tidy(): Promise<void> {
    const { socket, workspace, journals } = this.#parts;
    const { checkouts, asideSessionIds, projectIds } = await workspace.holdings();
    const live = new Set(checkouts.map(({ sessionId }) => sessionId));
    const asideOnly = asideSessionIds.filter((id) => !live.has(id));
    const held = [...checkouts, ...asideOnly.map((sessionId) => ({ sessionId, epoch: 0, lastUsedAt: new Date() }))];
    for (const some of inReports(held)) await this.#tidyCheckouts(some);
    for (const some of inReports(projectIds)) {
      const { goneProjects } = await socket.send("reportHoldings", { ...NOTHING, projectIds: some });
      for (const projectId of goneProjects) await workspace.removeProject(projectId);
    }
    for (const turnIds of inReports(await journals.turnIds())) {
      const { endedTurns } = await socket.send("reportHoldings", { ...NOTHING, turnIds });
      for (const turnId of endedTurns) await journals.remove(turnId);
    }
  }

  async #tidyCheckouts(held: IHeldCheckout[]): Promise<void> {
    const { socket, workspace, checkouts, reporter } = this.#parts;
    const reported = held.map(({ sessionId, epoch }) => ({ sessionId, epoch }));
    const reply = await socket.send("reportHoldings", { ...NOTHING, checkouts: reported });
    for (const { sessionId, epoch, lastUsedAt } of held) {
      const checkpoint = reply.checkpoints[sessionId];
      const isIdle =
        Date.now() - lastUsedAt.getTime() > (reply.oldRuns.includes(sessionId) ? OLD_RUN_IDLE_MS : IDLE_MS);
      if (reply.goneSessions.includes(sessionId)) {
        await checkouts.retire(sessionId, epoch, (cleanUp) => workspace.remove(sessionId, cleanUp));
      } else if (epoch > 0 && reply.movedSessions.includes(sessionId)) {
        const folder = await checkouts.retire(sessionId, epoch, () => workspace.setAside(sessionId));
        if (folder)
          reporter.line(
            `A chat session was moved, or restored from a backup. Its files as they were here are in ${folder}`,
          );
      } else if (checkpoint && isIdle && !checkouts.isInUseByPerson(sessionId)) {
        await checkouts.retire(sessionId, epoch, (cleanUp) => workspace.dropIfSaved(sessionId, checkpoint, cleanUp));
      }
    }
  }
}

function* inReports<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += IDS_PER_REPORT) yield items.slice(start, start + IDS_PER_REPORT);
}
