// The drone makes these calls, and not the service: it has just pushed to the same host, which the service may be unable
// to reach, and which must not be a way for a user to call the service's own network.
import { type DroneRequestInput, type DroneRequestOutput, GadgetError, messageOf } from "@gadget/api";
import { EnvHttpProxyAgent, request } from "undici";
import { ZodError, z } from "zod";
import { usesToken, withoutToken } from "../../workspace/git-access.ts";
import type { IForge } from "./forge.ts";
import { FORGES, repositoryOf } from "./forges.ts";

const ANSWER_SECONDS = 20;
const MOST_ANSWER_BYTES = 8 * 2 ** 20;
const REASON_CHARACTERS = 300;
/** What the forges answer, among other causes, when such a pull request is open already. */
const MAYBE_DUPLICATE = [409, 422];

interface IAnswer {
  status: number;
  json: unknown;
}

const wordsSchema = z.union([z.string(), z.array(z.string())]).catch([]);
const refusalSchema = z.object({
  message: wordsSchema,
  error_description: wordsSchema,
  errors: z.array(z.object({ message: wordsSchema, field: wordsSchema, code: wordsSchema })).catch([]),
});

function reasonIn(json: unknown): string {
  const refusal = refusalSchema.safeParse(json).data;
  const details = refusal?.errors.map(({ message, field, code }) => (message.length ? message : `${field} is ${code}`));
  return [refusal?.message, refusal?.error_description, details].flat(2).filter(Boolean).join(": ");
}

function adviceFor(forge: IForge, status: number): string {
  if (status < 400) return "The token follows no redirect. If the repository has moved, give the project its new URL.";
  if (status === 401) return "The project's git token is wrong or has expired. Edit the project to replace it.";
  if (status === 403) return `The project's git token needs ${forge.permission}.`;
  if (status === 404) return `Check that the host runs ${forge.name}, and that the git token has ${forge.permission}.`;
  if (status === 429 || status >= 500) return "Try again later.";
  return "Check that both branches are still there, and that they differ.";
}

/** Follows no redirect, and goes through the proxy that git would use. */
async function call(url: string, headers: Record<string, string>, body?: object): Promise<IAnswer> {
  const dispatcher = new EnvHttpProxyAgent({ maxResponseSize: MOST_ANSWER_BYTES });
  try {
    const response = await request(url, {
      dispatcher,
      method: body ? "POST" : "GET",
      headers: { ...headers, "user-agent": "gadget-code", ...(body && { "content-type": "application/json" }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_SECONDS * 1000),
    });
    return { status: response.statusCode, json: await response.body.json().catch(() => undefined) };
  } catch (error) {
    const advice = "Check that the drone's machine can reach it, and try again.";
    throw new GadgetError("upstream_failed", `${new URL(url).host} did not answer (${messageOf(error)}). ${advice}`);
  } finally {
    await dispatcher.destroy();
  }
}

export async function openPullRequest(
  proposal: DroneRequestInput<"openPullRequest">,
): Promise<DroneRequestOutput<"openPullRequest">> {
  const { gitUrl, gitAccess } = proposal;
  const forge = FORGES.find(({ id }) => id === proposal.forge);
  if (!forge) throw new GadgetError("invalid", `forge: must be one of ${FORGES.map(({ id }) => id).join(", ")}.`);
  const repository = repositoryOf(gitUrl);
  if (!repository || !usesToken(gitUrl, gitAccess)) {
    throw new GadgetError("conflict", "Give the project an https URL and a git token, or use the compare page.");
  }
  const url = forge.pullRequestsUrlOf(repository);
  const { host } = new URL(url);
  const headers = forge.headersOf(gitAccess.token);
  const accept = ({ status, json }: IAnswer): unknown => {
    if (status < 300) return json;
    const reason = withoutToken(reasonIn(json), gitUrl, gitAccess).slice(0, REASON_CHARACTERS);
    const message = `${host} answered ${status}${reason && ` (${reason})`}. ${adviceFor(forge, status)}`;
    throw new GadgetError("upstream_failed", message);
  };
  const list = async (query: Record<string, string>): Promise<unknown> =>
    accept(await call(`${url}?${new URLSearchParams(query)}`, headers));

  try {
    const answer = await call(url, headers, forge.bodyOf(proposal));
    const existing = MAYBE_DUPLICATE.includes(answer.status) && (await forge.findOpen(list, proposal, repository));
    return existing ? { ...existing, isNew: false } : { ...forge.parse(accept(answer)), isNew: true };
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    throw new GadgetError("upstream_failed", `${host} does not answer as ${forge.name} does. Check what it runs.`);
  }
}
