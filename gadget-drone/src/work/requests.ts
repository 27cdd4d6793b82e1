import { open, stat } from "node:fs/promises";
import {
  type DroneRequestInput,
  type DroneRequestName,
  type DroneRequestOutput,
  droneRequests,
  GadgetError,
  type ICheckpoint,
  LIMITS,
  messageOf,
  parseInput,
} from "@gadget/api";
import { resolveInCheckout } from "../tools/paths.ts";
import type { ICheckout, IOpenOptions, IWorkspace } from "../workspace/workspace-api.ts";
import type { OpenCheckouts } from "./open-checkouts.ts";

type Handlers = { [Name in DroneRequestName]: (input: DroneRequestInput<Name>) => Promise<DroneRequestOutput<Name>> };

const UNWATCHED: IOpenOptions = { onActivity: () => undefined, signal: new AbortController().signal };

/** Answers what the service asks outside a turn, with the result or a failure. */
export function createRequestHandler(
  workspace: IWorkspace,
  checkouts: OpenCheckouts,
): (request: { name: DroneRequestName; input: unknown }) => Promise<unknown> {
  const handlers: Handlers = {
    listBranches: ({ gitUrl }) => workspace.listBranches(gitUrl),
    publishBase: async ({ projectId, gitUrl, baseBranch }) => ({
      commit: await workspace.publishBase(projectId, gitUrl, baseBranch),
    }),
    readFileChunk: async ({ checkout: spec, path, offset }) =>
      readChunk((await checkouts.open(spec, UNWATCHED)).checkout.root, path, offset),
    saveCheckout: ({ checkout: spec }) => checkouts.use(spec, UNWATCHED, ({ checkout }) => save(checkout)),
    applyChange: ({ checkout: spec, from, to }) =>
      checkouts.use(spec, UNWATCHED, async ({ checkout }) => {
        const paths = await checkout.applyChange(from, to);
        return { checkpoint: await save(checkout), paths: paths.slice(0, LIMITS.listedChanges), total: paths.length };
      }),
    async dropCheckout({ checkout: { sessionId, epoch, checkpoint } }) {
      await checkouts.retire(sessionId, epoch, async () => checkpoint && workspace.dropIfSaved(sessionId, checkpoint));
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

async function save(checkout: ICheckout): Promise<ICheckpoint> {
  const checkpoint = await checkout.checkpoint();
  await checkout.upload(checkpoint);
  return checkpoint;
}

async function readChunk(root: string, path: string, offset: number): Promise<DroneRequestOutput<"readFileChunk">> {
  const realPath = await resolveInCheckout(root, path).catch(() => undefined);
  const stats = realPath ? await stat(realPath).catch(() => undefined) : undefined;
  if (!realPath || !stats?.isFile()) throw new GadgetError("not_found", `The checkout has no file ${path}.`);
  const file = await open(realPath);
  const chunk = Buffer.alloc(Math.max(0, Math.min(LIMITS.fileChunkBytes, stats.size - offset)));
  const { bytesRead } = await file.read(chunk, 0, chunk.length, offset).finally(() => file.close());
  return { base64: chunk.toString("base64", 0, bytesRead), size: stats.size, modifiedAt: stats.mtimeMs };
}
