import fc from "fast-check";

const DRONE = { _id: "a".repeat(24), name: "alpha" };
export const STARTED = { type: "turnStarted", drone: DRONE, system: "Be brief.", notes: [] };

export const handover = (lostCalls = []) => ({ type: "handover", from: DRONE, to: DRONE, reason: "silent", lostCalls });
export const numbered = (drafts) => drafts.map((draft, index) => ({ seq: index + 1, at: 1000 * index, ...draft }));

const parameters = fc.oneof(fc.json({ maxDepth: 1 }), fc.constantFrom('{"path":"a"}', '{"path": "cut', ""));
const step = fc.record({
  pieces: fc.array(fc.tuple(fc.constantFrom("thinking", "response"), fc.string({ minLength: 1 })), { maxLength: 4 }),
  calls: fc.array(parameters, { maxLength: 3 }),
  isDiscarded: fc.boolean(),
  handoverAt: fc.option(fc.nat(10)),
});

function draftsOfStep({ pieces, calls, isDiscarded, handoverAt }, index) {
  const step = index + 1;
  const ids = calls.map((_, call) => ({ step, callId: `call-${step}-${call}` }));
  const drafts = [
    ...pieces.map(([type, text]) => ({ type, step, text })),
    ...calls.map((parameters, call) => ({ type: "toolCall", ...ids[call], name: "shell", parameters })),
    ...(isDiscarded
      ? [{ type: "stepDiscarded", step, reason: "cut" }]
      : [
          { type: "stepFinished", step, finishReason: "stop", usage: { inputTokens: 7, outputTokens: 3 } },
          ...ids.flatMap((id) => [
            { type: "toolStarted", ...id },
            { type: "toolResult", ...id, ok: true, response: `result of ${id.callId}`, durationMs: 1 },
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
