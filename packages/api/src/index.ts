export * from "./accounts.ts";
export * from "./actions.ts";
export * from "./approval-wording.ts";
export * from "./approvals.ts";
export * from "./attachments.ts";
export * from "./budgets.ts";
export * from "./call-summary.ts";
export * from "./channels.ts";
export * from "./chat-messages.ts";
export * from "./chat-sessions.ts";
export * from "./checkout-spec.ts";
export * from "./checkpoints.ts";
export * from "./checks.ts";
export * from "./client.ts";
export * from "./client-socket.ts";
export * from "./common.ts";
export * from "./cost.ts";
export * from "./drone/actions.ts";
export * from "./drone/files.ts";
export * from "./drone/memory.ts";
export * from "./drone/reference.ts";
export * from "./drone/requests.ts";
export * from "./drone/review.ts";
export * from "./drone/session-tree.ts";
export * from "./drone/shipping.ts";
export * from "./drone/streams.ts";
export * from "./drone/terminals.ts";
export * from "./drone-protocol.ts";
export * from "./drones.ts";
export * from "./entrant-letter.ts";
export * from "./errors.ts";
export type * from "./export.ts";
export {
  FACT_NOTE_HEADING,
  factLineOf,
  factNoteIn,
  type IBriefFact,
  type IFact,
  type IFactChange,
  shortIdOf,
  withoutUserFacts,
} from "./facts.ts";
export * from "./figures.ts";
export * from "./files.ts";
export * from "./folds/checkpoints.ts";
export * from "./folds/checks.ts";
export * from "./folds/compaction.ts";
export * from "./folds/context.ts";
export * from "./folds/summary.ts";
export * from "./folds/transcript.ts";
export type * from "./folds/transcript-items.ts";
export { applyToItems } from "./folds/transcript-items.ts";
export { totalsOf } from "./folds/transcript-totals.ts";
export * from "./folds/tree.ts";
export type * from "./inbox.ts";
export * from "./invisible.ts";
export * from "./limits.ts";
export * from "./model-traits.ts";
export * from "./opening.ts";
export * from "./previews.ts";
export * from "./projects.ts";
export * from "./providers.ts";
export type * from "./races.ts";
export * from "./reference.ts";
export * from "./resources.ts";
export * from "./review.ts";
export * from "./route.ts";
export * from "./routes.ts";
export type * from "./schedules.ts";
export type * from "./search.ts";
export * from "./session-tree.ts";
export * from "./shipping.ts";
export * from "./terminal-socket.ts";
export * from "./terminals.ts";
export * from "./turn-events.ts";
export * from "./turns.ts";
export type * from "./usage.ts";
