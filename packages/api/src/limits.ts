const KIB = 1024;
const MIB = 1024 * KIB;

/** The limits of the formats. Those that an admin can set are in the service's configuration. */
export const LIMITS = {
  /** A larger event travels as a blob. Socket.IO closes a connection at 1 MB, and a replay would then never end. */
  eventBytes: 128 * KIB,
  batchBytes: 256 * KIB,
  spilledEventBytes: 32 * MIB,
  relayRequestBytes: 64 * MIB,
  /** For one turn, on one web node. A turn with subagents makes four. */
  relayCallsAtOnce: 16,
  packBytes: 2048 * MIB,
  fileChunkBytes: 512 * KIB,
  listedChanges: 500,
  attachmentBytes: 20 * MIB,
  attachmentsPerPrompt: 20,
  steeringAtOnce: 20,
  droneModels: 500,
  pins: 30,
  bookmarks: 200,
} as const;

export const REVIEW_LIMITS = {
  pageFiles: 100,
  pageLines: 300,
  lineBytes: 2000,
  fileBytes: 16 * MIB,
  fileLines: 1_000_000,
} as const;

export const CHECK_LIMITS = {
  commandCharacters: 10_000,
  /** In one turn. */
  runs: 3,
  /** How many runs of one turn a drone's death may cut short. The check itself may be what kills it. */
  interruptions: 3,
  listedFiles: 20,
  pathCharacters: 300,
} as const;

/** A scope is one project, or all of a user's. */
export const FACT_LIMITS = { characters: 500, perScope: 200 } as const;

export const EXPORT_LIMITS = {
  fileBytes: 2048 * MIB,
  /** All but attachments and packs. A web node holds a branch's events in memory to make the model's history. */
  conversationCharacters: 256 * MIB,
  recordCharacters: LIMITS.spilledEventBytes + MIB,
  recordValues: 500_000,
  nesting: 200,
  /** With its notes. It becomes one MongoDB document, which must have room to grow. */
  sessionBytes: 8 * MIB,
  turns: 50_000,
  /** A turn's events times its rows. To make its transcript, each event may have to go over every row. */
  turnArea: 2_000_000_000,
  /** The sum of the messages that each compaction goes over. */
  compactedMessages: 10_000_000,
  packs: 200_000,
  importsAtOnce: 3,
} as const;

export const RACE_LIMITS = { fewestEntrants: 2, mostEntrants: 8, scoredRaces: 1000 } as const;

export const REFERENCE_LIMITS = {
  fileBytes: 512 * KIB,
  pathBytes: 1024,
  /** Of one checkout. A project keeps twice as much, over all versions of its files. */
  files: 20_000,
  treeBytes: 50 * MIB,
  /** How long a version stays after the last search of a checkout that had it. */
  keptDays: 14,
  documents: 500,
  /** For each user, on one web node. Each waits in memory for its turn to be read. */
  uploadsAtOnce: 4,
  documentCharacters: 5_000_000,
  /** Of all of a project's documents. */
  projectCharacters: 50_000_000,
  projectBytes: 1024 * MIB,
  queryCharacters: 500,
} as const;

export const SCHEDULE_LIMITS = {
  perProject: 100,
  listedRuns: 50,
  /** The newest, whose chat sessions are kept like any other. */
  keptRuns: 10,
  payloadBytes: 2 * MIB,
  deliveriesPerMinute: 60,
  openWebhookRuns: 10,
} as const;

/** How many turns a transcript shows at first, and adds as a person scrolls back. */
export const TURNS_AT_A_TIME = 12;
