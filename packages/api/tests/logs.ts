import fc from "fast-check";

const DRONE = { _id: "a".repeat(24), name: "alpha" };
export const STARTED = { type: "turnStarted", drone: DRONE, notes: [] };

export const handover = (lostCalls = []) => ({ type: "handover", from: DRONE, to: DRONE, reason: "silent", lostCalls });
export const numbered = (drafts) => drafts.map((draft, index) => ({ seq: index + 1, at: 1000 * index, ...draft }));

const parameters = fc.oneof(fc.json({ maxDepth: 1 }), fc.constantFrom('{"path":"a"}', '{"path": "cut', ""));
const step = fc.record({
  pieces: fc.array(fc.tuple(fc.constantFrom("thinking", "response"), fc.string({ minLength: 1 })), { maxLength: 4 }),
  calls: fc.array(parameters, { maxLength: 3 }),
  isDiscarded: fc.boolean(),
  handoverAt: fc.option(fc.nat(10)),
  before: fc.option(
    fc.constantFrom(
      { type: "steered", id: "b".repeat(24), text: "Use tabs.", attachments: [], images: [] },
      { type: "loopWarning", text: "Try another way." },
      { type: "checkEnded" },
    ),
    { freq: 2 },
  ),
  compaction: fc.option(fc.record({ keptExchanges: fc.nat(4), summary: fc.constantFrom(undefined, "So far.") }), {
    freq: 2,
  }),
  hasSubagent: fc.boolean(),
});

export const finished = (step, fields) => ({
  type: "stepFinished",
  step,
  finishReason: "stop",
  author: "own",
  ...fields,
});

function draftsOfSubagent(agent) {
  const id = { agent, step: 1, callId: `${agent}-inner` };
  return [
    { type: "subagentStarted", agent, prompt: "Look." },
    { type: "response", agent, step: 1, text: "inner text" },
    { type: "toolCall", ...id, name: "read", parameters: "{}" },
    finished(1, { agent }),
    { type: "toolResult", ...id, ok: true, response: "inner result", durationMs: 1 },
  ];
}

function draftsOfFailedCheck(step) {
  return [
    { type: "checkStarted", command: "npm test" },
    { type: "checkOutput", text: "1 fail" },
    {
      type: "checkEnded",
      output: "1 failed",
      result: { status: "failed" },
      message: `Failure ${step}.`,
      isSentBack: true,
    },
  ];
}

function draftsOfStep({ pieces, calls, isDiscarded, handoverAt, before, compaction, hasSubagent }, index) {
  const step = index + 1;
  const ids = calls.map((_, call) => ({ step, callId: `call-${step}-${call}` }));
  const drafts = [
    ...(before?.type === "checkEnded" ? draftsOfFailedCheck(step) : before ? [before] : []),
    ...(compaction ? [{ type: "compacted", ...compaction, tokensBefore: 9, context: { tokens: 5, window: 10 } }] : []),
    ...pieces.map(([type, text]) => ({ type, step, text })),
    ...calls.map((parameters, call) => ({ type: "toolCall", ...ids[call], name: "shell", parameters })),
    ...(isDiscarded
      ? [{ type: "stepDiscarded", step, reason: "cut" }]
      : [
          finished(step, { usage: { inputTokens: 7, outputTokens: 3 } }),
          ...ids.flatMap((id) => [
            ...(hasSubagent ? draftsOfSubagent(id.callId) : [{ type: "toolStarted", ...id }]),
            { type: "toolResult", ...id, ok: true, response: id.callId.repeat(40), durationMs: 1 },
          ]),
        ]),
  ];
  if (handoverAt !== null) drafts.splice(handoverAt, 0, handover());
  return drafts;
}

/** Any log that a drone could write. Every prefix of one is what a crash or a stop could leave. */
export const anyLog = fc
  .array(step, { maxLength: 6 })
  .map((steps) => numbered([STARTED, ...steps.flatMap(draftsOfStep)]));
