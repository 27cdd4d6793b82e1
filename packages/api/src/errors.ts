import { z } from "zod";

export const ERROR_STATUS = {
  invalid: 400,
  unauthenticated: 401,
  over_budget: 402,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  unshipped_work: 409,
  diverged: 409,
  push_to_base: 409,
  incompatible: 409,
  stale: 412,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  upstream_failed: 502,
  unavailable: 503,
  disk_full: 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const failureSchema = z.object({
  error: z.object({ code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]), message: z.string() }),
});
export type IFailure = z.infer<typeof failureSchema>;

/** A failure that a person can act on. Its message names the cause and the next step, and is shown as it is. */
export class GadgetError extends Error {
  override readonly name = "GadgetError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  toFailure(): IFailure {
    return { error: { code: this.code, message: this.message } };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Validates input from outside, or throws an error that names each wrong field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: (issue) => (issue.input === undefined ? "is required" : undefined) });
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, 5)
    .map((issue) => `${issue.path.join(".") || "input"}: ${issue.message}`);
  throw new GadgetError("invalid", problems.join("; "));
}

/** Socket messages are acknowledged with their result or with a failure. This returns the one and throws the other. */
export function unwrapReply<Result>(reply: Result | IFailure): Result {
  const failure = failureSchema.safeParse(reply);
  if (failure.success) throw new GadgetError(failure.data.error.code, failure.data.error.message);
  return reply as Result;
}

export function hasCode<Code extends ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is GadgetError & { code: Code } {
  return error instanceof GadgetError && codes.includes(error.code as Code);
}
