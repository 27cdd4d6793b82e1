import type { Duplex } from "node:stream";
import { currentCheckOf, type IShipStatus, isBuiltInCommand } from "@gadget/api";
import { branchOf } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { HandEdits } from "../checkouts/hand-edits.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { DroneStreams } from "../drones/drone-streams.ts";
import type { Projects } from "../projects/projects.ts";
import type { ShortAnswers } from "../providers/short-answer.ts";
import type { Turns } from "../turns/turns.ts";
import { messageIn, plainMessageOf, questionAbout } from "./commit-message.ts";
import { shipmentOf } from "./shipment.ts";

export interface ICommitsParts {
  sessions: ChatSessions;
  projects: Projects;
  turns: Turns;
  checkouts: Checkouts;
  edits: HandEdits;
  requests: DroneRequests;
  streams: DroneStreams;
  answers: ShortAnswers;
}

const DRAFT_PATIENCE_MS = 15_000;
const RECENT_TURNS = 20;
/** A commit's time is in whole seconds. */
const COMMIT_TIME_GRAIN_MS = 1000;

/** The part of shipping that stays in the checkout. */
export class Commits {
  readonly #parts: ICommitsParts;

  constructor(parts: ICommitsParts) {
    this.#parts = parts;
  }

  async status(userId: string, sessionId: string): Promise<IShipStatus> {
    const { sessions, projects, turns, checkouts, requests } = this.#parts;
    const session = await sessions.ownActive(userId, sessionId);
    const { drone, checkout } = await checkouts.addressOf(session);
    const { pushed = null, pullRequest = null } = shipmentOf(session, checkout.gitUrl) ?? {};
    const [status, recent, checkCommand] = await Promise.all([
      requests.ask(drone, "readBranchStatus", { checkout, pushed }),
      turns.list(userId, sessionId, { limit: RECENT_TURNS }),
      projects.checkCommandOf(session.project),
    ]);
    const committedBy = (status.commits.items[0]?.at ?? 0) + COMMIT_TIME_GRAIN_MS;
    const prompts = recent.items
      .filter(({ _id, createdAt }) => Date.parse(createdAt) >= committedBy && !session.undoneTurns.includes(_id))
      .map((turn) => turn.prompts.user)
      .filter((prompt) => !isBuiltInCommand(prompt))
      .reverse();
    const commitMessage = plainMessageOf(status, branchOf(session), prompts);
    const check = session.check ? currentCheckOf(session.check, checkCommand, status.tree) : undefined;
    return { ...status, pushed, pullRequest, check, commitMessage };
  }

  async draftMessage(userId: string, sessionId: string): Promise<string | null> {
    const { sessions, checkouts, requests, answers } = this.#parts;
    const session = await sessions.ownActive(userId, sessionId);
    const { drone, checkout } = await checkouts.addressOf(session);
    const { diff } = await requests.ask(drone, "readUncommitted", { checkout });
    const reply = diff && (await answers.ask(session, { messages: questionAbout(diff), timeoutMs: DRAFT_PATIENCE_MS }));
    return reply ? messageIn(reply) : null;
  }

  async commit(userId: string, sessionId: string, message: string): Promise<string> {
    const { edits, requests } = this.#parts;
    const { checkpoint } = await edits.make(userId, sessionId, async ({ drone, checkout }) => {
      const checkpoint = await requests.ask(drone, "commitChanges", { checkout, message });
      return { checkpoint, note: `The changes were committed as ${checkpoint.head.slice(0, 7)}.`, isShipping: true };
    });
    return checkpoint.head;
  }

  async openPatch(userId: string, sessionId: string): Promise<{ name: string; bytes: Duplex }> {
    const { checkouts, streams } = this.#parts;
    const { drone, checkout } = await checkouts.own(userId, sessionId);
    const stream = await streams.open(drone, "patch", { checkout });
    return { name: `${checkout.branch.replaceAll("/", "-")}.patch`, bytes: stream.end() };
  }
}
