import fc from "fast-check";

/** Mostly long runs, as real chat sessions have. A step of 0 goes on from the turn before. */
export const anyTree = fc.array(fc.oneof(fc.constant(0), fc.nat(60)), { maxLength: 60, size: "max" }).map((steps) =>
  steps.map((back, index) => ({
    _id: `t${index + 1}`,
    position: index + 1,
    parent: back < index ? `t${index - back}` : null,
  })),
);
