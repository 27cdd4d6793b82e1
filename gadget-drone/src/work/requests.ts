import {
  type DroneRequestName,
  droneRequests,
  GadgetError,
  type ICheckoutSpec,
  LIMITS,
  messageOf,
  parseInput,
} from "@gadget/api";
import { actionHandlers } from "../actions/requests.ts";
import { fileHandlers } from "../checkout-files/requests.ts";
import type { Streams } from "../link/streams.ts";
import { FileFinder } from "../resources/find-files.ts";
import { listResources } from "../resources/list-resources.ts";
import { reviewHandlers } from "../review/requests.ts";
import { shippingHandlers } from "../shipping/requests.ts";
import { terminalHandlers } from "../terminals/requests.ts";
import type { Terminals } from "../terminals/terminals.ts";
import type { IWorkspace } from "../workspace/workspace-api.ts";
import type { OpenCheckouts } from "./open-checkouts.ts";
import { type RequestHandlers, save, UNWATCHED } from "./request-handlers.ts";

/** Answers what the service asks outside a turn, with the result or a failure. */
export function createRequestHandler(
  workspace: IWorkspace,
  checkouts: OpenCheckouts,
  streams: Streams,
  terminals: Terminals,
): (request: { name: DroneRequestName; input: unknown }) => Promise<unknown> {
  const finder = new FileFinder();
  const rootOf = async (spec: ICheckoutSpec): Promise<string> => (await checkouts.open(spec, UNWATCHED)).checkout.root;
  const handlers: RequestHandlers = {
    ...actionHandlers(checkouts),
    async openStream({ id, name, input }) {
      await streams.open(id, name, input);
      return { ok: true };
    },
    ...terminalHandlers(terminals),
    listBranches: ({ gitUrl, gitAccess }) => workspace.listBranches(gitUrl, gitAccess),
    publishBase: async ({ projectId, gitUrl, ...start }) => ({
      commit: await workspace.publishBase(projectId, gitUrl, start),
    }),
    findCommit: async ({ projectId, commit, ...origin }) => ({
      isFound: await workspace.findCommit(projectId, origin, commit),
    }),
    ...fileHandlers(checkouts),
    ...reviewHandlers(checkouts),
    listResources: async ({ checkout: spec }) => listResources(await rootOf(spec)),
    findFiles: async ({ checkout: spec, query }) => ({ paths: await finder.find(await rootOf(spec), query) }),
    ...shippingHandlers(workspace, checkouts),
    saveCheckout: ({ checkout: spec }) => checkouts.use(spec, UNWATCHED, ({ checkout }) => save(checkout)),
    applyChange: ({ checkout: spec, from, to }) =>
      checkouts.use(spec, UNWATCHED, async ({ checkout }) => {
        const paths = await checkout.applyChange(from, to);
        return { checkpoint: await save(checkout), paths: paths.slice(0, LIMITS.listedChanges), total: paths.length };
      }),
    prepareSwitch: ({ checkout: spec, to }) =>
      checkouts.use(spec, UNWATCHED, async ({ checkout }) => {
        const left = await save(checkout);
        await checkout.checkSwitch(left, to);
        return left;
      }),
    async dropCheckout({ checkout: { sessionId, epoch, checkpoint } }) {
      await checkouts.retire(
        sessionId,
        epoch,
        async (cleanUp) => checkpoint && workspace.dropIfSaved(sessionId, checkpoint, cleanUp),
      );
      return { ok: true };
    },
  };

  return async ({ name, input }) => {
    try {
      if (!Object.hasOwn(handlers, name))
        throw new GadgetError("incompatible", `This drone cannot ${name}. Upgrade it.`);
      return await (handlers[name] as (input: unknown) => Promise<unknown>)(
        parseInput(droneRequests[name].input, input),
      );
    } catch (error) {
      return (
        error instanceof GadgetError ? error : new GadgetError("internal", `The drone failed: ${messageOf(error)}`)
      ).toFailure();
    }
  };
}
