import {
  EMPTY_TRANSCRIPT,
  extendTranscript,
  GadgetError,
  type IApprovalAnswer,
  type IApprovalRequest,
  offersAlways,
  resourceKey,
} from "@gadget/api";
import { fingerprintOf } from "@gadget/api/digests";
import type { Connection, Model } from "mongoose";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Projects } from "../projects/projects.ts";
import type { Signals } from "../sockets/signals.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import type { Turns } from "../turns/turns.ts";

export interface IApprovalsParts {
  connection: Connection;
  turns: Turns;
  sessions: ChatSessions;
  projects: Projects;
  log: TurnLog;
  signals: Signals;
}

/** A request is in the turn's log, and its answer waits with the turn until a heartbeat asks. So both survive restarts. */
export class Approvals {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IApprovalsParts;

  constructor(parts: IApprovalsParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  /** Harmless to repeat. */
  async answer(userId: string, turnId: string, answer: IApprovalAnswer): Promise<void> {
    const { turns, sessions, log, signals } = this.#parts;
    const turn = await turns.own(userId, turnId);
    const { items } = extendTranscript(EMPTY_TRANSCRIPT, await log.read(turn));
    const item = items.find(({ seq }) => seq === answer.requestSeq);
    if (item?.kind !== "approval") throw new GadgetError("not_found", "This turn has no request with that number.");
    if (answer.decision === "always" && !offersAlways(item.request)) {
      throw new GadgetError("invalid", "This request cannot be allowed for good. Allow it once, or deny it.");
    }

    if (item.isOpen) {
      await this.#turns.updateOne(
        { _id: turnId, isOpen: true, "answers.requestSeq": { $ne: answer.requestSeq } },
        { $push: { answers: answer }, isWaitingForApproval: false },
      );
    }
    const counted = (await turns.own(userId, turnId)).answers.find(({ requestSeq }) => requestSeq === item.seq);
    if (counted?.decision !== answer.decision) {
      throw new GadgetError(
        "conflict",
        counted ? "This request already has another answer." : "This request is no longer open.",
      );
    }
    const session = await sessions.own(userId, turn.session);
    if (item.isOpen) await this.#remember(session, item.request, answer);
    signals.wake(session);
    signals.sessionChanged(userId, session._id);
  }

  async #remember(
    session: IChatSessionRecord,
    request: IApprovalRequest,
    { decision }: IApprovalAnswer,
  ): Promise<void> {
    const { sessions, projects } = this.#parts;
    if (request.kind === "command" && decision === "always") {
      await projects.permit(session.user, session.project, "allowedCommands", request.prefixes);
    } else if (request.kind === "host" && decision === "always") {
      await projects.permit(session.user, session.project, "approvedHosts", [request.host]);
    } else if (request.kind === "host" && decision === "allow") {
      await sessions.change(session, { $addToSet: { approvedHosts: request.host } });
    } else if (request.kind === "server" && decision === "allow") {
      // Not the drone's own figure: a shared one could show one server, and name the fingerprint of another.
      const fingerprint = fingerprintOf(request);
      await projects.approveServer(session.user, session.project, fingerprint);
    } else if (request.kind === "server") {
      await projects.switchOff(session.user, session.project, resourceKey(request));
    }
  }
}
