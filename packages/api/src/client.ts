import type { z } from "zod";
import { failureSchema, GadgetError } from "./errors.ts";
import type { IRoute } from "./route.ts";
import { API_PREFIX, type RouteId, type RouteName, type RouteResponse, type Routes, routes } from "./routes.ts";

type Bytes = Uint8Array<ArrayBuffer> | Blob;

type RouteInput<Name extends RouteName> = RouteId<Name> &
  (Routes[Name] extends { query: infer Schema } ? { query?: z.input<Schema> } : unknown) &
  (Routes[Name] extends { body: infer Schema } ? { body: z.input<Schema> } : unknown) &
  (Routes[Name] extends { isUpload: true } ? { bytes: Bytes } : unknown);

type RouteResult<Name extends RouteName> = Routes[Name] extends { isFile: true } ? Uint8Array : RouteResponse<Name>;

export type ApiClient = {
  [Name in RouteName]: (
    ...input: object extends RouteInput<Name> ? [input?: RouteInput<Name>] : [input: RouteInput<Name>]
  ) => Promise<RouteResult<Name>>;
};

export interface IApiClientOptions {
  /** The service's address, with no trailing slash. */
  serverUrl: string;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  /** The browser has a cookie instead. */
  token?: string;
}

interface IAnyInput {
  id?: string;
  query?: Record<string, unknown>;
  body?: unknown;
  bytes?: Bytes;
}

/** One function a route. Each throws a `GadgetError`; its code is `unavailable` when trying again may help. */
export function createApiClient(options: IApiClientOptions): ApiClient {
  const calls = Object.entries(routes).map(([name, route]) => [name, (input = {}) => call(options, route, input)]);
  return Object.fromEntries(calls);
}

export function urlOf(serverUrl: string, route: IRoute, input: IAnyInput): string {
  const pairs = Object.entries(input.query ?? {}).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(pairs.map(([key, value]): [string, string] => [key, String(value)])).toString();
  const path = route.path.replace(":id", encodeURIComponent(input.id ?? ""));
  return `${serverUrl}${API_PREFIX}${path}${query && `?${query}`}`;
}

async function call({ serverUrl, fetch, token }: IApiClientOptions, route: IRoute, input: IAnyInput): Promise<unknown> {
  try {
    const response = await fetch(urlOf(serverUrl, route, input), {
      method: route.method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(route.body && { "content-type": "application/json" }),
        ...(route.isUpload && { "content-type": "application/octet-stream" }),
      },
      body: input.bytes ?? JSON.stringify(input.body),
    });
    if (!response.ok) throw errorOfAnswer(response.status, await response.json().catch(() => undefined));
    if (route.isFile) return new Uint8Array(await response.arrayBuffer());
    return route.response && (await response.json());
  } catch (cause) {
    if (cause instanceof GadgetError) throw cause;
    throw new GadgetError("unavailable", "The service cannot be reached. Check that it is running.", { cause });
  }
}

export function errorOfAnswer(status: number, body: unknown): GadgetError {
  const failure = failureSchema.safeParse(body);
  if (failure.success) return new GadgetError(failure.data.error.code, failure.data.error.message);
  const what = `Something in front of the service, such as a proxy, answered ${status}.`;
  if (status === 413) return new GadgetError("too_large", `${what} Raise its limit on the size of requests.`);
  return new GadgetError("unavailable", what);
}
