import { fileBatchSchema, parseInput, referenceQuerySchema, treeChangeSchema } from "@gadget/api";
import express, { type Request, type Response, Router } from "express";
import type { IRunningTurn } from "../drones/drone-access.ts";
import { wholeList } from "../paging.ts";
import type { IReference } from "./reference.ts";

/** Above a drone's largest batch, and its longest list of versions. */
const BODY_BYTES = 2 * 2 ** 20;

/** The user and the project are the running turn's, and never the drone's to name. */
export function referenceDroneRouter(
  { files, search }: IReference,
  runningTurnOf: (request: Request, response: Response) => Promise<IRunningTurn>,
): Router {
  const router = Router();
  const json = express.json({ limit: BODY_BYTES });

  router.post("/turns/:id/reference/tree", json, async (request, response) => {
    const { session } = await runningTurnOf(request, response);
    response.json(await files.noteTree(session, parseInput(treeChangeSchema, request.body)));
  });

  router.post("/turns/:id/reference/files", json, async (request, response) => {
    const { session } = await runningTurnOf(request, response);
    await files.addFiles(session._id, parseInput(fileBatchSchema, request.body));
    response.json({ ok: true });
  });

  router.post("/turns/:id/reference/search", json, async (request, response) => {
    const { _id, user, project } = (await runningTurnOf(request, response)).session;
    const { q } = parseInput(referenceQuerySchema, request.body);
    response.json(wholeList(await search.find({ user, project, tree: await files.ofSession(_id) }, q)));
  });

  return router;
}
