// Describes the table of routes in OpenAPI 3.1, whose schemas are plain JSON Schema, as zod writes it.
import {
  aiProviderSchema,
  chatSessionSchema,
  chatTurnSchema,
  droneSchema,
  ERROR_STATUS,
  failureSchema,
  type IRoute,
  idSchema,
  projectSchema,
  type RouteName,
  routes,
  sessionNoteSchema,
  signedInSchema,
  tokenSchema,
  turnEventSchema,
  turnHeadSchema,
  userSchema,
} from "@gadget/api";
import { z } from "zod";
import { VERSION } from "../version.ts";

/** Each becomes one type in a generated client. */
const SHARED_SCHEMAS = {
  Id: idSchema,
  Failure: failureSchema,
  User: userSchema,
  SignedIn: signedInSchema,
  Token: tokenSchema,
  Provider: aiProviderSchema,
  Drone: droneSchema,
  Project: projectSchema,
  ChatSession: chatSessionSchema,
  SessionNote: sessionNoteSchema,
  TurnHead: turnHeadSchema,
  Turn: chatTurnSchema,
  TurnEvent: turnEventSchema,
};
/** What a schema accepts, rather than what it makes of it. That also leaves room for fields that are added later. */
const AS_ON_THE_WIRE = { io: "input" } as const;
const BYTES = { "application/octet-stream": {} };
const REQUEST_HEADERS: Partial<Record<RouteName, object>> = {
  writeFile: { name: "If-Match", description: "Write only if the file still has this ETag." },
  receiveWebhook: {
    name: "X-Hub-Signature-256",
    required: true,
    description: "sha256= and the body's HMAC, in hexadecimal.",
  },
};

type JsonContentOf = (schema: z.ZodType, name: string) => object;

const uriOf = (name: string): string => `#/components/schemas/${name}`;

export function describeApi(): object {
  const names = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SHARED_SCHEMAS)) names.add(schema, { id });
  const jsonContentOf: JsonContentOf = (schema, name) => {
    const id = names.get(schema)?.id ?? `${name.charAt(0).toUpperCase()}${name.slice(1)}`;
    if (!names.has(schema)) names.add(schema, { id });
    return { "application/json": { schema: { $ref: uriOf(id) } } };
  };

  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries<IRoute>(routes)) {
    const path = route.path.replace(":id", "{id}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(name, route, jsonContentOf) };
  }
  const statuses = Object.entries(ERROR_STATUS).map(([code, status]) => `${code} is ${status}`);
  const failure = {
    description: `A failure, whose message names the next step. By its code, the status of ${statuses.join(", ")}.`,
    content: jsonContentOf(failureSchema, "Failure"),
  };
  const { schemas } = z.toJSONSchema(names, { ...AS_ON_THE_WIRE, uri: uriOf });
  return {
    openapi: "3.1.0",
    info: { title: "Gadget Code", version: VERSION },
    // Relative to this document, so it holds behind any proxy and path prefix.
    servers: [{ url: "." }],
    security: [{ bearer: [] }],
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(schemas).map(([name, { $id, $schema, ...rest }]) => [name, rest])),
      responses: { Failure: failure },
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "A personal API token, or the token of a sign-in." },
      },
    },
  };
}

function operationOf(name: string, route: IRoute, jsonContentOf: JsonContentOf): object {
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const sent = route.body ? jsonContentOf(route.body, `${name}Request`) : route.isUpload && BYTES;
  const file = route.isFile && (route.fileType ? { [route.fileType]: {} } : BYTES);
  const answer = route.response ? jsonContentOf(route.response, `${name}Response`) : file;
  const headers = name === "readFile" && { ETag: { description: "For If-Match.", schema: { type: "string" } } };
  return {
    operationId: name,
    summary: `${words.charAt(0).toUpperCase()}${words.slice(1)}`,
    tags: [route.path.split("/")[1]],
    ...(route.access === "public" && { security: [] }),
    ...(route.access === "admin" && { description: "For admins only." }),
    parameters: parametersOf(name, route),
    ...(sent && { requestBody: { required: true, content: sent } }),
    responses: {
      ...(answer
        ? { 200: { description: "The result.", ...(headers && { headers }), content: answer } }
        : { 204: { description: "Done." } }),
      default: { $ref: "#/components/responses/Failure" },
    },
  };
}

function parametersOf(name: string, { path, query }: IRoute): object[] {
  const { properties = {}, required = [] } = query ? z.toJSONSchema(query, AS_ON_THE_WIRE) : {};
  const id = { name: "id", in: "path", required: true, schema: { $ref: uriOf("Id") } };
  const header = REQUEST_HEADERS[name as RouteName];
  return [
    ...(path.includes(":id") ? [id] : []),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
    ...(header ? [{ ...header, in: "header", schema: { type: "string" } }] : []),
  ];
}
