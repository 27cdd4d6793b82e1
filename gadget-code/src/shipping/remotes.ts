import {
  currentCheckOf,
  GadgetError,
  type IIncoming,
  type INewPullRequest,
  type INewPush,
  type IPushed,
  type IRemoteBranch,
  type RouteResponse,
} from "@gadget/api";
import type { IChatSessionRecord, IShipment } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Checkouts, ICheckoutAddress } from "../checkouts/checkouts.ts";
import type { HandEdits } from "../checkouts/hand-edits.ts";
import type { IDroneRecord } from "../drones/drone-model.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Projects } from "../projects/projects.ts";
import { checkReportOf } from "./check-report.ts";
import { shipmentOf } from "./shipment.ts";

export interface IRemotesParts {
  sessions: ChatSessions;
  projects: Projects;
  checkouts: Checkouts;
  edits: HandEdits;
  requests: DroneRequests;
}

/** The part of shipping that reaches the project's repository. */
export class Remotes {
  readonly #parts: IRemotesParts;

  constructor(parts: IRemotesParts) {
    this.#parts = parts;
  }

  async fetch(userId: string, sessionId: string, name: string | undefined): Promise<IIncoming> {
    const { checkouts, requests } = this.#parts;
    const address = await checkouts.own(userId, sessionId);
    const branch = await this.#reach(userId, address, name ?? (await this.#baseBranchOf(address)));
    return requests.ask(address.drone, "fetchBranch", { checkout: address.checkout, branch });
  }

  async merge(userId: string, sessionId: string, name: string | undefined): Promise<RouteResponse<"mergeBranch">> {
    const { edits, requests } = this.#parts;
    const { outcome } = await edits.make(userId, sessionId, async (address) => {
      const base = await this.#reach(userId, address, await this.#baseBranchOf(address));
      const branch = name ? await this.#reach(userId, address, name) : base;
      const merged = await requests.ask(address.drone, "mergeBranch", { checkout: address.checkout, branch, base });
      const notes = {
        current: undefined,
        merged: `The repository's ${branch.name} was merged in.`,
        conflicts: `A merge of the repository's ${branch.name} began, and has conflicts.`,
      };
      return { ...merged, note: notes[merged.outcome], isShipping: true };
    });
    return { outcome };
  }

  async cancelMerge(userId: string, sessionId: string): Promise<void> {
    const { edits, requests } = this.#parts;
    await edits.make(userId, sessionId, async ({ drone, checkout }) => ({
      checkpoint: await requests.ask(drone, "cancelMerge", { checkout }),
      note: "The merge was cancelled, and its files were put back.",
      isShipping: true,
    }));
  }

  async push(userId: string, sessionId: string, push: INewPush): Promise<IPushed> {
    const { sessions, edits, requests } = this.#parts;
    const { pushed } = await edits.make(userId, sessionId, async (address) => {
      const { drone, checkout } = address;
      const [baseBranch, home] = await Promise.all([this.#baseBranchOf(address), this.#otherHomeOf(userId, address)]);
      const checkpoint = await requests.ask(drone, "saveCheckout", { checkout });
      const isElsewhere = home !== undefined;
      await requests.ask(home ?? drone, "pushHead", { ...push, checkout, checkpoint, baseBranch, isElsewhere });

      const pushed = { branch: push.branch, commit: checkpoint.head };
      const session = await sessions.own(userId, sessionId);
      const earlier = shipmentOf(session, checkout.gitUrl);
      const pullRequest = earlier?.pushed.branch === push.branch ? earlier.pullRequest : null;
      await sessions.change(session, {
        shipment: { gitUrl: checkout.gitUrl, pushed, pullRequest } satisfies IShipment,
      });
      return {
        pushed,
        checkpoint: await requests.ask(drone, "notePushed", { checkout, pushed }),
        note: `${pushed.commit.slice(0, 7)} was pushed to ${pushed.branch}.`,
        isShipping: true,
      };
    });
    return pushed;
  }

  async openPullRequest(
    userId: string,
    sessionId: string,
    proposal: INewPullRequest,
  ): Promise<RouteResponse<"openPullRequest">> {
    const { sessions, checkouts, requests } = this.#parts;
    const session = await sessions.ownActive(userId, sessionId);
    const address = await checkouts.addressOf(session);
    const { gitUrl, gitAccess } = address.checkout;
    const pushed = shipmentOf(session, gitUrl)?.pushed;
    if (!pushed) throw new GadgetError("conflict", "Push the branch first.");
    const { branch } = pushed;
    // The report is first, where no open comment or fence in the description can hide it.
    const body = [await this.#reportCheck(session, address, pushed), proposal.body].filter(Boolean).join("\n\n---\n\n");
    const question = { ...proposal, body, gitUrl, gitAccess, branch, baseBranch: await this.#baseBranchOf(address) };
    const { isNew, ...pullRequest } = await requests.ask(address.drone, "openPullRequest", question);
    const unchanged = { "shipment.gitUrl": gitUrl, "shipment.pushed.branch": branch };
    await sessions.change(session, { $set: { "shipment.pullRequest": pullRequest } }, unchanged);
    return { ...pullRequest, isNew };
  }

  async #reportCheck(
    session: IChatSessionRecord,
    { drone, checkout }: ICheckoutAddress,
    pushed: IPushed,
  ): Promise<string | undefined> {
    const { projects, requests } = this.#parts;
    const command = await projects.checkCommandOf(session.project);
    if (!command) return undefined;
    const { head, tree, uncommitted } = await requests.ask(drone, "readBranchStatus", { checkout, pushed });
    const pushedTree = head === pushed.commit && uncommitted.total === 0 ? tree : undefined;
    const check = session.check ? currentCheckOf(session.check, command, pushedTree) : undefined;
    return checkReportOf(command, check, pushed.commit);
  }

  /** Only the checkout knows which branch was the default one when it was made. */
  async #baseBranchOf({ drone, checkout }: ICheckoutAddress): Promise<string> {
    return (await this.#parts.requests.ask(drone, "readBaseBranch", { checkout })).baseBranch;
  }

  /** The drone whose disk holds a local path, unless that is the chat session's own. */
  async #otherHomeOf(userId: string, { drone, checkout }: ICheckoutAddress): Promise<IDroneRecord | undefined> {
    const { projects } = this.#parts;
    const homeId = await projects.homeDroneOf(await projects.own(userId, checkout.projectId));
    return homeId && homeId !== drone._id ? projects.reachHome(userId, homeId) : undefined;
  }

  async #reach(userId: string, address: ICheckoutAddress, name: string): Promise<IRemoteBranch> {
    const home = await this.#otherHomeOf(userId, address);
    if (!home) return { name, published: null };
    const { projectId, gitUrl } = address.checkout;
    const { commit } = await this.#parts.requests.ask(home, "publishBase", { projectId, gitUrl, baseBranch: name });
    return { name, published: commit };
  }
}
