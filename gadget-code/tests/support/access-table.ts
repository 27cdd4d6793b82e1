// Everything that the service answers, and what a stranger, another user and a banned user get when they ask it about
// the owner's resources. A new route or socket message needs a row here, or access.test.ts fails.
import { API_PREFIX, routes } from "@gadget/api";
import { expect } from "vitest";

const PUBLIC = { stranger: 200, other: 200, banned: 200 };
/** The answer is about the caller's own things, and so must name none of the owner's. */
const SIGNED_IN = { stranger: 401, other: 200, banned: 401 };
const OWNED = { stranger: 401, other: 404, banned: 401 };
const ADMIN = { stranger: 401, other: 403, banned: 401 };
const everyone = (status) => ({ stranger: status, other: status, banned: status });

/** Rows are `{ stranger, other, banned }`, each a status, and what to send. */
export function routeTable({
  email,
  project,
  session,
  turn,
  drone,
  token,
  provider,
  commit,
  blob,
  attachment,
  schedule,
  othersDrone,
  race,
  fact,
  epoch,
}) {
  const query = "?path=a.txt&force=true";
  const newSession = { projectId: project, providerId: provider, selectedModel: "scripted", mode: "build" };
  const model = { provider, llm: "scripted" };
  const newOwner = { email, password: "a guessed password", displayName: "A", setupToken: "0" };
  const api = {
    getAuthStatus: PUBLIC,
    createOwner: { ...everyone(409), body: newOwner },
    signIn: { ...everyone(401), body: { email, password: "a guessed password" } },
    signOut: { ...SIGNED_IN, other: 204 },
    getService: SIGNED_IN,
    listProviders: SIGNED_IN,
    listProviderOffers: ADMIN,
    acceptProviderOffer: { ...ADMIN, body: { apiType: "ollama" } },
    searchChatSessions: { ...SIGNED_IN, query: "?q=a" },
    listInbox: SIGNED_IN,
    markInboxRead: { ...SIGNED_IN, other: 204, body: { through: new Date().toISOString(), sessionId: session } },
    listSchedules: { ...OWNED, id: project },
    createSchedule: {
      ...OWNED,
      id: project,
      body: { ...newSession, name: "A", prompt: "A", trigger: { kind: "webhook" } },
    },
    updateSchedule: { ...OWNED, id: schedule, body: { name: "Taken" } },
    deleteSchedule: { ...OWNED, id: schedule },
    replaceWebhookSecret: { ...OWNED, id: schedule },
    listScheduleRuns: { ...OWNED, id: schedule },
    runSchedule: { ...OWNED, id: schedule },
    previewCron: { ...SIGNED_IN, query: "?cron=@daily&timeZone=UTC" },
    receiveWebhook: { ...everyone(401), id: schedule, body: {} },
    listUserFacts: SIGNED_IN,
    addUserFact: { ...SIGNED_IN, body: { text: "The owner's fact." } },
    listProjectFacts: { ...OWNED, id: project },
    addProjectFact: { ...OWNED, id: project, body: { text: "Taken" } },
    updateFact: { ...OWNED, id: fact, body: { text: "Taken" } },
    deleteFact: { ...OWNED, id: fact },
    getUsage: SIGNED_IN,
    downloadUsage: SIGNED_IN,
    getAllUsage: ADMIN,
    downloadAllUsage: ADMIN,
    listTokens: SIGNED_IN,
    createApiToken: { ...SIGNED_IN, body: { name: "Own" } },
    createDroneToken: SIGNED_IN,
    revokeToken: { ...OWNED, id: token },
    listDrones: SIGNED_IN,
    listAllDrones: ADMIN,
    updateDrone: { ...OWNED, id: drone, body: { isShared: false } },
    listProjects: SIGNED_IN,
    createProject: { ...OWNED, body: { name: "Theirs", gitUrl: "/srv/app", droneId: drone } },
    getProject: { ...OWNED, id: project },
    updateProject: { ...OWNED, id: project, body: { name: "Taken" } },
    deleteProject: { ...OWNED, id: project, query },
    archiveProject: { ...OWNED, id: project, query },
    unarchiveProject: { ...OWNED, id: project },
    listBranches: { ...OWNED, id: project },
    createRace: { ...OWNED, id: project, body: { prompt: "Hello.", models: [model, model] } },
    listRaces: { ...OWNED, id: project },
    getScoreboard: { ...OWNED, id: project },
    getRace: { ...OWNED, id: race },
    stopRace: { ...OWNED, id: race },
    keepEntrant: { ...OWNED, id: race, body: { sessionId: session } },
    discardRace: { ...OWNED, id: race },
    listChatSessions: { ...SIGNED_IN, query: `?projectId=${project}` },
    createChatSession: { ...OWNED, body: newSession },
    getChatSession: { ...OWNED, id: session },
    updateChatSession: { ...OWNED, id: session, body: { name: "Taken" } },
    deleteChatSession: { ...OWNED, id: session, query },
    archiveChatSession: { ...OWNED, id: session, query },
    unarchiveChatSession: { ...OWNED, id: session },
    moveChatSession: { ...OWNED, id: session, body: { droneId: othersDrone } },
    getOpening: { ...OWNED, id: session },
    listSessionNotes: { ...OWNED, id: session },
    readFile: { ...OWNED, id: session, query },
    writeFile: { ...OWNED, id: session, query, body: "Taken" },
    listFolder: { ...OWNED, id: session, query: "?path=." },
    createFolder: { ...OWNED, id: session, body: { path: "taken" } },
    getFileInfo: { ...OWNED, id: session, query },
    downloadFile: { ...OWNED, id: session, query },
    moveFile: { ...OWNED, id: session, body: { from: "a.txt", to: "taken" } },
    deleteFile: { ...OWNED, id: session, query },
    searchFiles: { ...OWNED, id: session, query: "?q=a" },
    findFiles: { ...OWNED, id: session },
    listResources: { ...OWNED, id: session },
    listChanges: { ...OWNED, id: session, query: `?turn=${turn}` },
    readDiff: { ...OWNED, id: session, query: `?after=${blob}` },
    revertChange: { ...OWNED, id: session, body: { path: "a.txt" } },
    listActions: { ...OWNED, id: session },
    startAction: { ...OWNED, id: session, body: { actionId: "setup" } },
    stopAction: { ...OWNED, id: session, body: { actionId: "setup" } },
    readActionOutput: { ...OWNED, id: session, query: `?runId=${crypto.randomUUID()}` },
    uploadAttachment: { ...OWNED, id: session, query: "?name=a.txt", body: "Taken" },
    readAttachment: { ...OWNED, id: session, query: `?hash=${attachment}` },
    listTerminals: { ...OWNED, id: session },
    openTerminal: { ...OWNED, id: session },
    closeTerminal: { ...OWNED, id: session, query: `?terminalId=${crypto.randomUUID()}` },
    openPreview: { ...OWNED, id: session, body: { port: 3000 } },
    renewPreview: { ...OWNED, id: session, body: { port: 3000 } },
    listTurns: { ...OWNED, id: session },
    createTurn: { ...OWNED, id: session, body: { prompt: "Hello." } },
    listOpenTurns: SIGNED_IN,
    getShipStatus: { ...OWNED, id: session },
    draftCommitMessage: { ...OWNED, id: session },
    commitChanges: { ...OWNED, id: session, body: { message: "Taken" } },
    fetchBranch: { ...OWNED, id: session, body: {} },
    mergeBranch: { ...OWNED, id: session, body: {} },
    cancelMerge: { ...OWNED, id: session },
    pushBranch: { ...OWNED, id: session, body: { branch: "taken" } },
    openPullRequest: { ...OWNED, id: session, body: { forge: "github", title: "Taken", body: "" } },
    downloadPatch: { ...OWNED, id: session },
    getTurn: { ...OWNED, id: turn },
    listTurnEvents: { ...OWNED, id: turn },
    updateTurn: { ...OWNED, id: turn, body: { prompt: "Changed." } },
    getSessionTree: { ...OWNED, id: session },
    switchBranch: { ...OWNED, id: turn },
    nameBranch: { ...OWNED, id: turn, body: { name: "Taken" } },
    forkChatSession: { ...OWNED, id: turn, body: {} },
    setMark: { ...OWNED, id: session, body: { kind: "bookmark", target: turn, isSet: true } },
    stopTurn: { ...OWNED, id: turn },
    answerApproval: { ...OWNED, id: turn, body: { requestSeq: 1, decision: "allow" } },
    undoTurn: { ...OWNED, id: turn },
    redoTurn: { ...OWNED, id: turn },
  };
  const byDrone = { ...OWNED, kind: "session", id: session, isDrone: true };
  const event = { seq: 1, at: 0, type: "activity", text: "Hello." };
  return {
    ...Object.fromEntries(
      Object.entries(api).map(([name, row]) => [`${routes[name].method} ${API_PREFIX}${routes[name].path}`, row]),
    ),
    "GET /drone/v1/turns/:id/history": { ...byDrone, id: turn },
    "POST /drone/v1/turns/:id/remember": { ...byDrone, id: turn, body: { epoch, text: "Taken" } },
    "POST /drone/v1/turns/:id/recall": { ...byDrone, id: turn, body: { epoch, query: "fact" } },
    "PUT /drone/v1/sessions/:id/events/:hash": { ...byDrone, hash: "0".repeat(64), body: event },
    "GET /drone/v1/sessions/:id/attachments/:hash": { ...byDrone, hash: attachment },
    "GET /drone/v1/packs/:kind/:id": byDrone,
    "GET /drone/v1/packs/:kind/:id/:commit": { ...byDrone, commit },
    "PUT /drone/v1/packs/:kind/:id/:commit": { ...byDrone, kind: "project", id: project, commit },
    // Only a turn's own token opens the relay.
    "ALL /relay/*": { ...everyone(401), request: "POST /relay/chat/completions", isDrone: true },
    "GET /metrics": ADMIN,
    "GET /healthz": PUBLIC,
    "GET /api/v1/openapi.json": PUBLIC,
    "GET /join/install.js": PUBLIC,
    "GET /join/gadget-drone.tgz": PUBLIC,
    "ALL /assets/*": { ...everyone(404), request: "GET /assets/..%2f..%2f..%2fpackage.json" },
    "GET /third-party-notices.txt": PUBLIC,
    "GET /manifest.webmanifest": PUBLIC,
    "GET /service-worker.js": PUBLIC,
    "GET /early.js": PUBLIC,
    "GET /icons/:name": { ...PUBLIC, request: "GET /icons/192.png" },
    "GET /{*page}": { ...PUBLIC, request: `GET /projects/${project}/chat-session/${session}` },
  };
}

/** A stranger and a banned user are refused at the handshake. `other` is what another user's acknowledgement holds. */
export function messageTable({ project, session, turn, epoch, nextSeq }) {
  const notFound = { error: { code: "not_found" } };
  const lease = { turnId: turn, epoch };
  const events = [{ seq: nextSeq, at: 0, type: "activity", text: "Hello." }];
  const holdings = { checkouts: [{ sessionId: session, epoch }], projectIds: [project], turnIds: [turn] };
  return {
    "/ watchSession": { message: { sessionId: session }, other: notFound },
    "/ unwatchSession": { message: { sessionId: session }, other: { ok: true } },
    "/ submitPrompt": { message: { sessionId: session, content: "Hello." }, other: notFound },
    "/ checkLink": { message: null, other: { ok: true } },
    "/terminals attach": { message: { sessionId: session, terminalId: crypto.randomUUID() }, other: notFound },
    "/terminals input": { message: { type: "keys", text: "Hello." }, other: notFound },
    "/drones heartbeat": {
      message: { running: [{ ...lease, asking: [1], heard: [] }], state: "working" },
      other: { revoked: [lease], stop: [], answers: [] },
    },
    "/drones appendEvents": { message: { ...lease, events }, other: { isFenced: true } },
    "/drones failTurn": { message: { ...lease, error: "Taken" }, other: { ok: true } },
    "/drones checkoutChanged": { message: { sessionId: session, epoch }, other: { ok: true } },
    "/drones checkoutTouched": { message: { sessionId: session, epoch }, other: { ok: true } },
    "/drones streamFrame": { message: { id: "no stream's id", seq: 1 }, other: { error: { code: "invalid" } } },
    "/drones offerModels": { message: { models: null }, other: { ok: true } },
    "/drones reportHoldings": { message: holdings, other: { checkpoints: expect.toSatisfy(isEmpty) } },
  };
}

const isEmpty = (object) => Object.keys(object).length === 0;
