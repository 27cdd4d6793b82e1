import { checkpointsOfTurn, GadgetError, type ICheckoutSpec, type ICheckpoint, sourceKindOf } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Accounts } from "../accounts/accounts.ts";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { IProjectRecord } from "../projects/project-model.ts";
import type { Projects } from "../projects/projects.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import { findOpenTurns, type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import type { TurnWriter } from "../turns/turn-writer.ts";

export interface ICheckoutSpecsParts {
  connection: Connection;
  accounts: Accounts;
  projects: Projects;
  log: TurnLog;
  writer: TurnWriter;
}

/** Tells a drone how to make, or restore, a chat session's checkout. */
export class CheckoutSpecs {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: ICheckoutSpecsParts;

  constructor(parts: ICheckoutSpecsParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async of(session: IChatSessionRecord, droneOwnerId: string): Promise<ICheckoutSpec> {
    return (await this.withProject(session, droneOwnerId)).checkout;
  }

  async withProject(
    session: IChatSessionRecord,
    droneOwnerId: string,
  ): Promise<{ checkout: ICheckoutSpec; project: IProjectRecord; hasFacts: boolean }> {
    const { accounts, projects } = this.#parts;
    const [user, project, checkpoint] = await Promise.all([
      accounts.getUserAtWork(session.user),
      projects.own(session.user, session.project),
      session.lastMove ? this.#checkpointAfterMove(session) : session.checkpoint,
    ]);
    if (!user) throw new GadgetError("not_found", "The account that owns this chat session was removed.");
    const checkout = {
      sessionId: session._id,
      projectId: project._id,
      epoch: session.epoch,
      gitUrl: project.gitUrl,
      gitAccess: projects.gitAccessOf(project, droneOwnerId),
      baseBranch: session.baseBranch,
      baseCommit: session.baseCommit,
      publishedBase: session.publishedBase,
      branch: session.branch,
      author: { name: user.displayName, email: user.email },
      checkpoint,
      preparation: projects.preparationFor(project, { _id: session.drone, user: droneOwnerId }),
      switches: session.lastSwitch?.count,
      importId: session.importId,
    };
    return { checkout, project, hasFacts: user.hasFacts };
  }

  /** False while a local path's files are on its own drone alone. */
  async canRestoreElsewhere(session: IChatSessionRecord): Promise<boolean> {
    if (session.checkpoint || session.publishedBase) return true;
    const isLocal = ({ _id, gitUrl }: IProjectRecord): boolean =>
      _id === session.project && sourceKindOf(gitUrl) === "local";
    if (!(await this.#parts.projects.list(session.user)).some(isLocal)) return true;
    const [turn] = await findOpenTurns(this.#turns, session);
    return turn !== undefined && (await this.#uploadedBy(turn)) !== undefined;
  }

  /** The handover is written first: until then the old drone could still add to the log, and change the answer. */
  async #checkpointAfterMove(session: IChatSessionRecord): Promise<ICheckpoint | null> {
    const [turn] = await findOpenTurns(this.#turns, session);
    if (!turn) return session.checkpoint;
    await this.#parts.writer.writeHandover(turn, session);
    return (await this.#uploadedBy(turn)) ?? session.checkpoint;
  }

  async #uploadedBy(turn: ITurnRecord): Promise<ICheckpoint | undefined> {
    return checkpointsOfTurn(await this.#parts.log.read(turn)).uploaded;
  }
}
