// A server's tools, as the agent's own.
import { createHash } from "node:crypto";
import { type IToolOutcome, messageOf } from "@gadget/api";
import type { CallToolResult, ContentBlock, Tool } from "@modelcontextprotocol/client";
import { z } from "zod";
import { isTable, type JsonSchema } from "../tools/conversion.ts";
import { budgetOf, keepStart } from "../tools/output/caps.ts";
import { createOutputCapture } from "../tools/output/output-capture.ts";
import type { ITool, IToolContext } from "../tools/tool.ts";
import { attend } from "./attend.ts";
import type { Connection } from "./connection.ts";
import type { IServer } from "./server-list.ts";

const CALL_SECONDS = 300;
const MAX_DESCRIPTION_BYTES = 2000;
/** OpenAI's limit. */
const MAX_NAME = 64;
const HASH_LENGTH = 8;
const CHECK_FIRST = "Check what the call had done before you repeat it.";
const ENDED = "Not run: the server has ended, and needs approval to start again. The next turn will ask for that.";

const anyObject = z.looseObject({});

export interface IRunningServer extends IServer {
  connection: Connection;
  /** A program on a drone that has no sandbox and is not trusted. Only a person may start it. */
  isUncontained: boolean;
  onCall(): void;
}

/** In the order of their names, since a request must start as the last one did for a prompt cache to hold. */
export function toolsOf(server: IRunningServer, listed: Tool[]): ITool[] {
  const callable = listed.filter(({ execution }) => execution?.taskSupport !== "required");
  return [...new Map(callable.map((tool) => [tool.name, tool])).values()]
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, description = "", inputSchema, annotations }) => ({
      name: `mcp__${server.name}__${name}`,
      description: keepStart(description, MAX_DESCRIPTION_BYTES),
      parameters: anyObject,
      effect: "anywhere",
      server: {
        schema: portable(inputSchema),
        isRemote: "url" in server.definition,
        claimsReadOnly: annotations?.readOnlyHint === true,
      },
      run: (parameters, context) => call(server, name, parameters, context),
    }));
}

/** Makes the names valid for every provider, and distinct in any letter case. */
export function withValidNames(toolsByServer: ITool[][]): ITool[][] {
  const taken = new Set<string>();
  return toolsByServer.map((tools) =>
    tools.map((tool) => {
      let name = tool.name.replace(/[^\w-]/g, "_");
      if (name.length > MAX_NAME || taken.has(name.toLowerCase())) {
        const hash = createHash("sha256").update(tool.name).digest("hex").slice(0, HASH_LENGTH);
        name = `${name.slice(0, MAX_NAME - HASH_LENGTH - 1)}_${hash}`;
      }
      taken.add(name.toLowerCase());
      return { ...tool, name };
    }),
  );
}

/** One schema that a provider dislikes would fail every request: a choice at the top, or a list without `items`. */
function portable({
  properties = {},
  required,
  additionalProperties,
  $defs,
  definitions,
}: Tool["inputSchema"]): JsonSchema {
  const fields = Object.entries(properties).map(([name, field]) => [name, isTable(field) ? field : {}]);
  const top = {
    type: "object",
    properties: Object.fromEntries(fields),
    required,
    additionalProperties,
    $defs,
    definitions,
  };
  return JSON.parse(
    JSON.stringify(top, (_key, node: unknown) =>
      isTable(node) && node.type === "array" ? { items: {}, ...node } : node,
    ),
  );
}

async function call(
  server: IRunningServer,
  name: string,
  parameters: Record<string, unknown>,
  context: IToolContext,
): Promise<IToolOutcome> {
  if (server.isUncontained && !server.connection.isOpen) return { ok: false, response: ENDED };
  server.onCall();
  return attend(context, CALL_SECONDS, async ({ use, within, refusals }) => {
    const unanswered = (): string =>
      context.signal.aborted ? "The call was interrupted." : `The server gave no answer in ${CALL_SECONDS} s.`;
    const { ok, response } = await within(server.connection.callTool(use, name, parameters)).then(
      (result) => (result ? outcomeOf(result) : { ok: false, response: `${unanswered()} ${CHECK_FIRST}` }),
      (error: unknown) => ({ ok: false, response: `The server failed: ${messageOf(error)}. ${CHECK_FIRST}` }),
    );
    const capture = createOutputCapture(budgetOf(context), context.outputDir);
    capture.write([response, ...refusals.map((line) => `[${line}]`)].join("\n"));
    return { ok, response: capture.end() };
  });
}

function outcomeOf({ content, structuredContent, isError }: CallToolResult): IToolOutcome {
  const parts = content.map(textOf);
  if (structuredContent !== undefined && !content.some(({ type }) => type === "text")) {
    parts.push(JSON.stringify(structuredContent));
  }
  return { ok: !isError, response: parts.join("\n") || "[No output]" };
}

function textOf(block: ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `[${block.name}](${block.uri})`;
  if (block.type === "resource" && "text" in block.resource) return block.resource.text;
  const { mimeType = "binary data" } = block.type === "resource" ? block.resource : block;
  return `[Left out, since it is not text: ${mimeType}]`;
}
