import { TERMINAL_NAMESPACE } from "@gadget/api";
import type { Server } from "socket.io";
import { accountRoutes } from "./accounts/routes.ts";
import { actionRoutes } from "./actions/routes.ts";
import { Approvals } from "./approvals/approvals.ts";
import { approvalRoutes } from "./approvals/routes.ts";
import { Attachments } from "./attachments/attachments.ts";
import { attachmentRoutes } from "./attachments/routes.ts";
import { Blobs } from "./blobs/blobs.ts";
import { ChannelHolder } from "./channels/channel-holder.ts";
import type { Attend } from "./channels/held-channel.ts";
import { Links } from "./channels/links.ts";
import { channelRoutes } from "./channels/routes.ts";
import { ChatSessions } from "./chat-sessions/chat-sessions.ts";
import { openingRoutes } from "./chat-sessions/opening-routes.ts";
import { chatSessionRoutes } from "./chat-sessions/routes.ts";
import { CheckoutFiles } from "./checkouts/checkout-files.ts";
import { CheckoutSpecs } from "./checkouts/checkout-specs.ts";
import { Checkouts } from "./checkouts/checkouts.ts";
import { Completions } from "./checkouts/completions.ts";
import { HandEdits } from "./checkouts/hand-edits.ts";
import { OutsideEdits } from "./checkouts/outside-edits.ts";
import { checkoutRoutes } from "./checkouts/routes.ts";
import { SessionMover } from "./checkouts/session-mover.ts";
import { TurnUndo } from "./checkouts/turn-undo.ts";
import { Dispatcher } from "./dispatch/dispatcher.ts";
import { QuickStarts } from "./dispatch/quick-starts.ts";
import { WorkOrders } from "./dispatch/work-orders.ts";
import { DroneAccess } from "./drones/drone-access.ts";
import { DroneRequests } from "./drones/drone-requests.ts";
import { droneApiRouter } from "./drones/drone-router.ts";
import { DroneStreams } from "./drones/drone-streams.ts";
import { Drones } from "./drones/drones.ts";
import { LeaseClock } from "./drones/lease-clock.ts";
import { droneRoutes } from "./drones/routes.ts";
import { exportRoutes } from "./export/routes.ts";
import { FileTree } from "./files/file-tree.ts";
import { fileTreeRoutes } from "./files/routes.ts";
import { Housekeeping } from "./housekeeping/housekeeping.ts";
import { housekeepingRoutes } from "./housekeeping/routes.ts";
import { startSweeper } from "./housekeeping/sweeper.ts";
import { apiRouter } from "./http/api-router.ts";
import type { IRouters } from "./http/http-app.ts";
import { Inbox } from "./inbox/inbox.ts";
import { inboxRoutes } from "./inbox/routes.ts";
import { cliCommand } from "./invocation.ts";
import { AgentMemory } from "./memory/agent-memory.ts";
import { Facts } from "./memory/facts.ts";
import { factRoutes } from "./memory/routes.ts";
import { operationsRouter } from "./operations/operations-router.ts";
import { AppConnections } from "./previews/app-connections.ts";
import { PreviewGateway } from "./previews/gateway.ts";
import { Passes } from "./previews/passes.ts";
import { previewRoutes } from "./previews/routes.ts";
import { Projects } from "./projects/projects.ts";
import { projectRoutes } from "./projects/routes.ts";
import { DroneProviders } from "./providers/drone-providers.ts";
import type { IProviderOffers } from "./providers/offers.ts";
import { providerRoutes } from "./providers/routes.ts";
import { ShortAnswers } from "./providers/short-answer.ts";
import { RaceChores } from "./races/race-chores.ts";
import { RaceEntries } from "./races/race-entries.ts";
import { Races } from "./races/races.ts";
import { raceRoutes } from "./races/routes.ts";
import { createReference } from "./reference/reference.ts";
import { referenceHandlers } from "./reference/routes.ts";
import { relayRouter } from "./relay/relay-router.ts";
import { RelayTokens } from "./relay/relay-tokens.ts";
import { Upstreams } from "./relay/upstreams.ts";
import { Reviews } from "./review/reviews.ts";
import { reviewRoutes } from "./review/routes.ts";
import { Firings } from "./schedules/firings.ts";
import { OldRuns } from "./schedules/old-runs.ts";
import { scheduleRoutes } from "./schedules/routes.ts";
import { RunHistory } from "./schedules/run-history.ts";
import { RunStarter } from "./schedules/run-starter.ts";
import { Scheduler } from "./schedules/scheduler.ts";
import { Schedules } from "./schedules/schedules.ts";
import { Webhooks } from "./schedules/webhooks.ts";
import { searchRoutes } from "./search/routes.ts";
import { createSearchParts } from "./search/search-parts.ts";
import type { IServices } from "./services.ts";
import { BranchFiles } from "./session-tree/branch-files.ts";
import { BranchSwitcher } from "./session-tree/branch-switcher.ts";
import { sessionTreeRoutes } from "./session-tree/routes.ts";
import { SessionForker } from "./session-tree/session-forker.ts";
import { SessionTree } from "./session-tree/session-tree.ts";
import { Commits } from "./shipping/commits.ts";
import { Remotes } from "./shipping/remotes.ts";
import { shippingRoutes } from "./shipping/routes.ts";
import { serveClients } from "./sockets/client-socket.ts";
import { serveDrones } from "./sockets/drone-socket.ts";
import { Signals } from "./sockets/signals.ts";
import { terminalRoutes } from "./terminals/routes.ts";
import { serveTerminals } from "./terminals/terminal-socket.ts";
import { Terminals } from "./terminals/terminals.ts";
import { Titles } from "./titles/titles.ts";
import { Leases } from "./turns/leases.ts";
import { turnRoutes } from "./turns/routes.ts";
import { Submissions } from "./turns/submissions.ts";
import { TurnHistory } from "./turns/turn-history.ts";
import { TurnLog } from "./turns/turn-log.ts";
import { TurnStopper } from "./turns/turn-stopper.ts";
import { TurnWriter } from "./turns/turn-writer.ts";
import { Turns } from "./turns/turns.ts";
import { UsageReports } from "./usage/reports.ts";
import { usageRoutes } from "./usage/routes.ts";
import { VERSION } from "./version.ts";

export interface IFeatureOptions extends IServices {
  offers: IProviderOffers;
}

export interface IFeatures {
  routers: Omit<IRouters, "ide" | "join">;
  previews: PreviewGateway;
  scheduler: Scheduler;
  /** Starts the work that runs on a timer, and returns what stops it. */
  start(serverUrl: string): () => Promise<void>;
}

export function createFeatures(io: Server, options: IFeatureOptions): IFeatures {
  const { config, connection, secrets, accounts, providers, ledger, budgets, offers, logger } = options;
  const { limits } = config;
  const signals = new Signals(io);
  const clock = new LeaseClock(config.leaseSeconds);
  const blobs = new Blobs(connection);
  const log = new TurnLog(connection, blobs);
  const { passages, chatSearch, turnIndexer, vectorMaker } = createSearchParts(options, log);
  const answers = new ShortAnswers(options);
  const titles = config.makesTitles ? new Titles({ connection, answers, signals, logger }) : undefined;
  const leases = new Leases(connection, signals.recent);
  const writer = new TurnWriter(connection, log, leases, signals, (sessionId) => titles?.afterTurn(sessionId));
  const relayTokens = new RelayTokens(secrets.keyFor("relay"));
  const upstreams = new Upstreams(providers, budgets, signals.recent);
  const drones = new Drones(connection);
  const droneProviders = new DroneProviders(connection);
  const requests = new DroneRequests(drones, signals);
  const streams = new DroneStreams(requests, signals, Boolean(config.redisUrl));
  const projects = new Projects({ connection, drones, requests, signals, secrets });
  const sessions = new ChatSessions({ connection, projects, providers, drones, requests, signals });
  const attachments = new Attachments(sessions, blobs);
  const history = new TurnHistory(connection, log, blobs);
  const stopper = new TurnStopper({ connection, writer, clock, signals });
  const specs = new CheckoutSpecs({ connection, accounts, projects, log, writer });
  const checkouts = new Checkouts({ connection, sessions, projects, drones, specs, signals });
  const branchFiles = new BranchFiles(connection, log);
  const switcher = new BranchSwitcher({ connection, sessions, checkouts, requests, files: branchFiles });
  const forker = new SessionForker({ connection, sessions, checkouts, requests, files: branchFiles, blobs });
  const facts = new Facts({ connection, accounts, passages, signals });
  const memory = new AgentMemory(connection, facts, passages, chatSearch);
  const reference = createReference(connection, passages, blobs);
  const orders = new WorkOrders({ connection, log, writer, specs, providers, facts, relayTokens, limits });
  const dispatcher = new Dispatcher({ connection, drones, clock, leases, specs, orders, signals });
  const quickStarts = new QuickStarts({ connection, dispatcher, orders, history, leases, upstreams, signals });
  const submissions = new Submissions({
    connection,
    sessions,
    attachments,
    providers,
    budgets,
    switcher,
    quickStarts,
    signals,
    limits,
  });
  const turns = new Turns({ connection, sessions, submissions, log, signals });
  const edits = new HandEdits(connection, sessions, checkouts);
  const files = new CheckoutFiles({ edits, checkouts, requests, limits });
  const outsideEdits = new OutsideEdits({ connection, sessions, checkouts, requests });
  const terminals = new Terminals({ checkouts, requests, streams, signals });
  const approvals = new Approvals({ connection, turns, sessions, projects, log, signals });
  const undo = new TurnUndo({ connection, turns, sessions, log, checkouts, requests });
  const mover = new SessionMover({ connection, sessions, projects, drones, requests, specs, signals });
  const schedules = new Schedules({ connection, projects, providers, submissions, secrets, signals });
  const firings = new Firings(connection, signals);
  const housekeeping = new Housekeeping({ connection, projects, sessions, writer, blobs, signals });
  const oldRuns = new OldRuns(connection, housekeeping);
  const starter = new RunStarter({
    connection,
    accounts,
    sessions,
    attachments,
    submissions,
    oldRuns,
    signals,
    logger,
  });
  const scheduler = new Scheduler({ connection, firings, starter, logger });
  const webhooks = new Webhooks({ connection, firings, starter, secrets });
  const passes = new Passes(connection, accounts, sessions);
  const previews = new PreviewGateway(passes, new AppConnections(checkouts, streams), logger);
  const entries = new RaceEntries({ projects, providers, budgets, drones, sessions, submissions });
  const raceChores = new RaceChores({ connection, providers, sessions, submissions, log, housekeeping, signals });
  const races = new Races({ connection, projects, sessions, entries, chores: raceChores, stopper });
  const links = new Links(connection, secrets, signals);

  const handlers = {
    getService: async () => ({
      version: VERSION,
      cliCommand: cliCommand(),
      leaseSeconds: config.leaseSeconds,
      promptCharacters: limits.promptCharacters,
    }),
    ...accountRoutes(options),
    ...providerRoutes(providers, offers),
    ...droneRoutes(drones, signals),
    ...projectRoutes(projects),
    ...chatSessionRoutes(sessions),
    ...turnRoutes(turns, stopper),
    ...terminalRoutes(terminals),
    ...sessionTreeRoutes(turns, new SessionTree(connection, sessions, signals), switcher, forker, sessions),
    ...inboxRoutes(new Inbox(connection, signals)),
    ...scheduleRoutes(schedules, scheduler, new RunHistory(connection), webhooks),
    ...factRoutes(facts, projects),
    ...searchRoutes(chatSearch),
    ...channelRoutes(links, accounts),
    ...referenceHandlers(reference, projects, signals),
    ...usageRoutes(new UsageReports(options)),
    ...approvalRoutes(approvals),
    ...reviewRoutes(new Reviews({ connection, log, checkouts, edits, requests })),
    ...attachmentRoutes(attachments),
    ...checkoutRoutes(files, new Completions(checkouts, requests), undo, mover, sessions),
    ...exportRoutes({ ...options, sessions, projects, drones, requests, checkouts, attachments, log, blobs }),
    ...actionRoutes(checkouts, requests),
    ...fileTreeRoutes(new FileTree({ connection, checkouts, edits, requests }), files),
    ...previewRoutes(passes, sessions, accounts),
    ...housekeepingRoutes(housekeeping, sessions),
    ...raceRoutes(races),
    ...shippingRoutes(
      new Commits({ sessions, projects, turns, checkouts, edits, requests, streams, answers }),
      new Remotes({ sessions, projects, checkouts, edits, requests }),
    ),
  };
  const routers = {
    api: apiRouter({ ...handlers, ...openingRoutes(handlers) }, options),
    droneApi: droneApiRouter({
      accounts,
      access: new DroneAccess(connection, drones),
      history,
      memory,
      reference,
      blobs,
    }),
    operations: operationsRouter({ ...options, signals }),
    relay: relayRouter({ connection, tokens: relayTokens, leases, upstreams, providers, ledger, signals, logger }),
  };
  serveClients(signals.clients, { ...options, sessions, turns });
  serveTerminals(io.of(TERMINAL_NAMESPACE), { ...options, terminals });
  serveDrones({
    connection,
    accounts,
    drones,
    droneProviders,
    dispatcher,
    writer,
    checkouts,
    outsideEdits,
    streams,
    signals,
    logger,
  });

  function start(serverUrl: string): () => Promise<void> {
    const doors = { ...options, projects, sessions, turns, log, drones, submissions, stopper, approvals, serverUrl };
    const attend: Attend = async (held) => (await import("./channels/threads/attend.ts")).attend(held, doors);
    const channelHolder = new ChannelHolder({ ...options, links, attend });
    const stopSweeper = startSweeper({
      connection,
      drones,
      clock,
      stopper,
      raceChores,
      scheduler,
      turnIndexer,
      vectorMaker,
      channelHolder,
      reference,
      signals,
      logger,
    });
    return () => {
      stopSweeper();
      return channelHolder.close();
    };
  }
  return { routers, previews, scheduler, start };
}
