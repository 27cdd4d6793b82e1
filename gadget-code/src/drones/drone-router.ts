// What is too large for a drone's socket: a turn's history, oversized events, attachments, git packs, and memory.
import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import {
  blobHashSchema,
  GadgetError,
  gitHashSchema,
  idSchema,
  LIMITS,
  leaseSchema,
  packOwnerSchema,
  packSchema,
  parseInput,
  recallSchema,
  rememberSchema,
  turnEventSchema,
} from "@gadget/api";
import express, { type Request, type Response, Router } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import { tokenOf } from "../accounts/credentials.ts";
import { blobFolders } from "../blobs/blob-folders.ts";
import type { Blobs } from "../blobs/blobs.ts";
import type { AgentMemory } from "../memory/agent-memory.ts";
import { historyForGuest } from "../memory/guest-history.ts";
import { wholeList } from "../paging.ts";
import { referenceDroneRouter } from "../reference/drone-router.ts";
import type { IReference } from "../reference/reference.ts";
import type { TurnHistory } from "../turns/turn-history.ts";
import type { DroneAccess, IRunningTurn } from "./drone-access.ts";

export interface IDroneApiParts {
  accounts: Accounts;
  access: DroneAccess;
  history: TurnHistory;
  memory: AgentMemory;
  reference: IReference;
  blobs: Blobs;
}

export function droneApiRouter({ accounts, access, history, memory, reference, blobs }: IDroneApiParts): Router {
  const router = Router();
  const userIdOf = (response: Response): string => response.locals.userId;

  async function packFolderOf(request: Request, response: Response): Promise<string> {
    const owner = parseInput(packOwnerSchema, request.params);
    await access.require(userIdOf(response), owner);
    return blobFolders.packs(owner);
  }

  function runningTurnOf({ params, body }: Request, response: Response): Promise<IRunningTurn> {
    return access.running(userIdOf(response), parseInput(leaseSchema, { turnId: params.id, epoch: body?.epoch }));
  }

  async function sendBlob(response: Response, folder: string, name: string): Promise<void> {
    const { length, stream } = await blobs.open(folder, name);
    await pipeline(stream, response.type("application/octet-stream").set("content-length", String(length)));
  }

  router.use(async (request, response, next) => {
    const user = await accounts.authenticateDrone(tokenOf(request.headers) ?? "");
    if (!user) throw new GadgetError("unauthenticated", "The drone's token is not valid. Give it a new one.");
    response.locals.userId = user._id;
    next();
  });

  router.get("/turns/:id/history", async (request, response) => {
    const turn = await access.turn(userIdOf(response), parseInput(idSchema, request.params.id));
    const whole = await history.of(turn);
    response.json(turn.user === userIdOf(response) ? whole : historyForGuest(whole));
  });

  router.post("/turns/:id/remember", express.json(), async (request, response) => {
    const turn = await runningTurnOf(request, response);
    response.json(await memory.remember(turn, parseInput(rememberSchema, request.body)));
  });

  router.post("/turns/:id/recall", express.json(), async (request, response) => {
    const turn = await runningTurnOf(request, response);
    response.json(await memory.recall(turn, parseInput(recallSchema, request.body)));
  });

  router.use(referenceDroneRouter(reference, runningTurnOf));

  router.put(
    "/sessions/:id/events/:hash",
    express.json({ limit: LIMITS.spilledEventBytes }),
    async (request, response) => {
      const id = parseInput(idSchema, request.params.id);
      await access.require(userIdOf(response), { kind: "session", id });
      parseInput(turnEventSchema, request.body);
      const bytes = Buffer.from(JSON.stringify(request.body));
      const hash = createHash("sha256").update(bytes).digest("hex");
      if (hash !== request.params.hash) throw new GadgetError("invalid", "The event does not match its hash.");
      await blobs.put(blobFolders.events(id), hash, Readable.from([bytes]));
      response.status(204).end();
    },
  );

  router.get("/sessions/:id/attachments/:hash", async (request, response) => {
    const id = parseInput(idSchema, request.params.id);
    await access.require(userIdOf(response), { kind: "session", id });
    await sendBlob(response, blobFolders.attachments(id), parseInput(blobHashSchema, request.params.hash));
  });

  router.get("/packs/:kind/:id", async (request, response) => {
    const entries = await blobs.list(await packFolderOf(request, response));
    response.json(wholeList(entries.map(({ name, metadata }) => ({ commit: name, previous: metadata.previous }))));
  });

  router.get("/packs/:kind/:id/:commit", async (request, response) => {
    const folder = await packFolderOf(request, response);
    await sendBlob(response, folder, parseInput(gitHashSchema, request.params.commit));
  });

  router.put("/packs/:kind/:id/:commit", async (request, response) => {
    const folder = await packFolderOf(request, response);
    const { commit, previous } = parseInput(packSchema, {
      ...request.params,
      previous: request.query.previous ?? null,
    });
    if (!(Number(request.headers["content-length"]) <= LIMITS.packBytes)) {
      throw new GadgetError("too_large", "A pack must state its length, and be at most 2 GB.");
    }
    await blobs.put(folder, commit, request, { previous });
    response.status(204).end();
  });

  return router;
}
