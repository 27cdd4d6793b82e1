// Every JSON route of the public API. The service's handlers and the typed client both derive from this table.

import { z } from "zod";
import { emailSchema, newUserSchema, signedInSchema, tokenSchema, userSchema } from "./accounts.ts";
import { actionRoutes } from "./actions.ts";
import { approvalAnswerSchema } from "./approvals.ts";
import { attachmentSchema } from "./attachments.ts";
import { channelRoutes } from "./channels.ts";
import {
  chatSessionChangesSchema,
  chatSessionSchema,
  newChatSessionSchema,
  sessionNoteSchema,
} from "./chat-sessions.ts";
import { blobHashSchema, idSchema, listOf, nameSchema, pageQuerySchema } from "./common.ts";
import { droneSchema } from "./drones.ts";
import { exportRoutes } from "./export.ts";
import { factRoutes } from "./facts.ts";
import { fileRoutes } from "./files.ts";
import { inboxRoutes } from "./inbox.ts";
import { openingSchema } from "./opening.ts";
import { previewRoutes } from "./previews.ts";
import {
  archiveStatusSchema,
  branchesSchema,
  newProjectSchema,
  projectChangesSchema,
  projectSchema,
} from "./projects.ts";
import { aiProviderSchema, apiTypeSchema, providerOfferSchema } from "./providers.ts";
import { raceRoutes } from "./races.ts";
import { referenceRoutes } from "./reference.ts";
import { resourceListSchema } from "./resources.ts";
import { reviewRoutes } from "./review.ts";
import { fileQuery, flag, type IRoute } from "./route.ts";
import { scheduleRoutes } from "./schedules.ts";
import { searchRoutes } from "./search.ts";
import { sessionTreeRoutes } from "./session-tree.ts";
import { shippingRoutes } from "./shipping.ts";
import { terminalRoutes } from "./terminals.ts";
import { turnEventSchema } from "./turn-events.ts";
import {
  chatTurnSchema,
  newTurnSchema,
  openTurnSchema,
  pathTurnSchema,
  turnChangesSchema,
  turnHeadSchema,
} from "./turns.ts";
import { usageRoutes } from "./usage.ts";

export const API_PREFIX = "/api/v1";

/** Without `force`, a route that would free unshipped work answers 409 with the code `unshipped_work`. */
const forceQuery = z.object({ force: flag });

export const routes = {
  getAuthStatus: {
    method: "GET",
    path: "/auth/status",
    access: "public",
    response: z.object({ user: userSchema.nullable(), needsOwner: z.boolean() }),
  },
  createOwner: {
    method: "POST",
    path: "/auth/setup",
    access: "public",
    body: newUserSchema.extend({ setupToken: z.string().max(200) }),
    response: signedInSchema,
  },
  signIn: {
    method: "POST",
    path: "/auth/sign-in",
    access: "public",
    body: z.object({ email: emailSchema, password: z.string().max(1024) }),
    response: signedInSchema,
  },
  signOut: { method: "POST", path: "/auth/sign-out" },
  getService: {
    method: "GET",
    path: "/service",
    response: z.object({
      version: z.string(),
      /** What to type, on the service's machine, in place of `gadget-code`. */
      cliCommand: z.string(),
      leaseSeconds: z.number(),
      promptCharacters: z.number(),
    }),
  },

  listProviders: { method: "GET", path: "/providers", response: listOf(aiProviderSchema) },
  listProviderOffers: {
    method: "GET",
    path: "/provider-offers",
    access: "admin",
    response: listOf(providerOfferSchema),
  },
  acceptProviderOffer: {
    method: "POST",
    path: "/provider-offers/accept",
    access: "admin",
    body: z.object({ apiType: apiTypeSchema }),
    response: aiProviderSchema,
  },

  listTokens: { method: "GET", path: "/tokens", response: listOf(tokenSchema) },
  createApiToken: {
    method: "POST",
    path: "/tokens/api",
    body: z.object({ name: nameSchema }),
    response: tokenSchema.extend({ token: z.string() }),
  },
  revokeToken: { method: "DELETE", path: "/tokens/:id" },

  /** The user's own, and those that others share. */
  listDrones: { method: "GET", path: "/drones", response: listOf(droneSchema) },
  listAllDrones: { method: "GET", path: "/all-drones", access: "admin", response: listOf(droneSchema) },
  updateDrone: {
    method: "PATCH",
    path: "/drones/:id",
    body: z.object({ isShared: z.boolean() }),
    response: droneSchema,
  },
  createDroneToken: {
    method: "POST",
    path: "/tokens/drone",
    response: z.object({ token: z.string(), joinCommand: z.string() }),
  },

  listProjects: { method: "GET", path: "/projects", response: listOf(projectSchema) },
  createProject: { method: "POST", path: "/projects", body: newProjectSchema, response: projectSchema },
  getProject: { method: "GET", path: "/projects/:id", response: projectSchema },
  updateProject: { method: "PATCH", path: "/projects/:id", body: projectChangesSchema, response: projectSchema },
  deleteProject: { method: "DELETE", path: "/projects/:id", query: forceQuery },
  archiveProject: { method: "POST", path: "/projects/:id/archive", query: forceQuery, response: projectSchema },
  unarchiveProject: { method: "POST", path: "/projects/:id/unarchive", response: projectSchema },
  listBranches: { method: "GET", path: "/projects/:id/branches", response: branchesSchema },

  /** Most recently active first. */
  listChatSessions: {
    method: "GET",
    path: "/chat-sessions",
    query: pageQuerySchema.extend({
      cursor: z.string().max(100).optional(),
      projectId: idSchema.optional(),
      status: archiveStatusSchema.default("active"),
    }),
    response: listOf(chatSessionSchema),
  },
  createChatSession: {
    method: "POST",
    path: "/chat-sessions",
    body: newChatSessionSchema,
    response: chatSessionSchema,
  },
  getChatSession: { method: "GET", path: "/chat-sessions/:id", response: chatSessionSchema },
  updateChatSession: {
    method: "PATCH",
    path: "/chat-sessions/:id",
    body: chatSessionChangesSchema,
    response: chatSessionSchema,
  },
  deleteChatSession: { method: "DELETE", path: "/chat-sessions/:id", query: forceQuery },
  archiveChatSession: {
    method: "POST",
    path: "/chat-sessions/:id/archive",
    query: forceQuery,
    response: chatSessionSchema,
  },
  unarchiveChatSession: { method: "POST", path: "/chat-sessions/:id/unarchive", response: chatSessionSchema },
  moveChatSession: {
    method: "POST",
    path: "/chat-sessions/:id/move",
    body: z.object({ droneId: idSchema }),
    response: chatSessionSchema,
  },
  getOpening: { method: "GET", path: "/chat-sessions/:id/opening", response: openingSchema },
  listSessionNotes: { method: "GET", path: "/chat-sessions/:id/notes", response: listOf(sessionNoteSchema) },
  readFile: {
    method: "GET",
    path: "/chat-sessions/:id/file",
    query: fileQuery,
    isFile: true,
  },
  /** With `If-Match`, only if the file still has the ETag that reading it gave. With `If-None-Match: *`, only a new one. */
  writeFile: { method: "PUT", path: "/chat-sessions/:id/file", query: fileQuery, isUpload: true },
  /** The paths that best match what a person has typed, best first. */
  findFiles: {
    method: "GET",
    path: "/chat-sessions/:id/file-matches",
    query: z.object({ q: z.string().max(500).default("") }),
    response: listOf(z.string()),
  },
  /** Those that are switched off too. */
  listResources: { method: "GET", path: "/chat-sessions/:id/resources", response: resourceListSchema },
  uploadAttachment: {
    method: "POST",
    path: "/chat-sessions/:id/attachments",
    query: attachmentSchema.pick({ name: true }),
    isUpload: true,
    response: attachmentSchema,
  },
  readAttachment: {
    method: "GET",
    path: "/chat-sessions/:id/attachment",
    query: z.object({ hash: blobHashSchema }),
    isFile: true,
  },

  /** One branch, newest first: from `leaf`, the end of the present one, or from the turn whose id is the cursor. */
  listTurns: {
    method: "GET",
    path: "/chat-sessions/:id/turns",
    query: pageQuerySchema,
    response: z.object({ items: z.array(pathTurnSchema), next: idSchema.nullable(), leaf: idSchema.nullable() }),
  },
  createTurn: { method: "POST", path: "/chat-sessions/:id/turns", body: newTurnSchema, response: chatTurnSchema },
  /** The user's queued and running turns, in the order that they get a drone. Prompts are cut to 200 characters. */
  listOpenTurns: { method: "GET", path: "/open-turns", response: listOf(openTurnSchema) },
  getTurn: { method: "GET", path: "/turns/:id", response: chatTurnSchema },
  /** While `next` is not null, ask again after the last event's `seq`. */
  listTurnEvents: {
    method: "GET",
    path: "/turns/:id/events",
    query: z.object({ after: z.coerce.number<number>().int().min(0).default(0) }),
    response: listOf(turnEventSchema),
  },
  /** For a follow-up that is still queued, and not yet offered as steering. */
  updateTurn: { method: "PATCH", path: "/turns/:id", body: turnChangesSchema, response: turnHeadSchema },
  /** Cancels a queued turn too. */
  stopTurn: { method: "POST", path: "/turns/:id/stop" },
  /** The first answer counts. */
  answerApproval: { method: "POST", path: "/turns/:id/approvals", body: approvalAnswerSchema },
  undoTurn: { method: "POST", path: "/turns/:id/undo" },
  redoTurn: { method: "POST", path: "/turns/:id/redo" },

  ...inboxRoutes,
  ...searchRoutes,
  ...scheduleRoutes,
  ...factRoutes,
  ...channelRoutes,
  ...usageRoutes,
  ...exportRoutes,
  ...fileRoutes,
  ...reviewRoutes,
  ...shippingRoutes,
  ...terminalRoutes,
  ...actionRoutes,
  ...previewRoutes,
  ...raceRoutes,
  ...referenceRoutes,
  ...sessionTreeRoutes,
} as const satisfies Record<string, IRoute>;

export type Routes = typeof routes;
export type RouteName = keyof Routes;
export type RouteResponse<Name extends RouteName> = Routes[Name] extends { response: infer Schema }
  ? z.output<Schema>
  : undefined;
export type RouteId<Name extends RouteName> = Routes[Name]["path"] extends `${string}:id${string}`
  ? { id: string }
  : unknown;
