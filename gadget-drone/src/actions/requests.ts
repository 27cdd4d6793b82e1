import type { actionRequests, ICheckoutSpec } from "@gadget/api";
import { rightsOfPerson } from "../approvals/rights.ts";
import type { OpenCheckouts } from "../work/open-checkouts.ts";
import { type RequestHandlers, UNWATCHED } from "../work/request-handlers.ts";
import type { ActionRunner } from "./action-runner.ts";

export function actionHandlers(checkouts: OpenCheckouts): RequestHandlers<keyof typeof actionRequests> {
  const actionsOf = async (spec: ICheckoutSpec): Promise<ActionRunner> =>
    (await checkouts.open(spec, UNWATCHED)).actions;
  return {
    listActions: async ({ checkout }) => (await actionsOf(checkout)).list(),
    async startAction({ checkout, permissions, actionId, restart }) {
      const run = await (await actionsOf(checkout)).start(actionId, rightsOfPerson(permissions), restart);
      return run.action;
    },
    async stopAction({ checkout, actionId }) {
      await (await actionsOf(checkout)).stop(actionId);
      return { ok: true };
    },
    readActionOutput: async ({ checkout, runId, from }) => (await actionsOf(checkout)).readOutput(runId, from),
    async takePreparation({ sessionIds, preparation }) {
      await Promise.all(sessionIds.map((sessionId) => checkouts.takePreparation(sessionId, preparation)));
      return { ok: true };
    },
  };
}
