import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { messageOf } from "@gadget/api";
import { embeddingOf } from "./embeddings.ts";
import { contentOf, faultOf, imagesOf } from "./history.ts";
import { type IChatBody, type IModelLimits, refusalOf } from "./limits.ts";
import { playStep, sendJson } from "./play-step.ts";
import { type IModelRequest, type IScript, ScriptBook, type ScriptStep } from "./script.ts";
import { toolsDescribedIn, withCallsAsText } from "./text-calls.ts";
import { type IWire, jsonLine, OLLAMA_WIRE, OPENAI_WIRE } from "./wires.ts";

const WINDOW_TOKENS = 1_000_000;
const PULLED_BYTES = 4_000_000;

export interface IScriptedModel {
  /** Ends in `/v1`. */
  openaiUrl: string;
  ollamaUrl: string;
  /** Why each malformed request was refused, and what any step's function threw. */
  faults: string[];
  /** The answers to requests that went beyond the model's limits. Scripts do not see those requests. */
  refusals: string[];
  /** Send the returned prompt to start it. Without `promptText` the prompt is a unique one. */
  script(steps: ScriptStep[], promptText?: string): IScript;
  close(): Promise<void>;
}

export interface IScriptedModelOptions extends IModelLimits {
  apiKey?: string;
  /** Those with "embed" in their name make embeddings. */
  models?: string[];
  /** Awaited before each answer with embeddings. What it throws is sent with status 500. */
  onEmbed?(texts: string[], model: string): unknown;
}

type WireBody = IChatBody & { name?: string; input?: string[] };

interface IVisit {
  body: WireBody;
  authorization: string | undefined;
  wire: IWire;
  response: ServerResponse;
  receivedAt: number;
}

/** A model server on loopback that speaks both Ollama's API and Chat Completions, and answers from scripts. */
export async function startScriptedModel(options: IScriptedModelOptions = {}): Promise<IScriptedModel> {
  const models = new Set(options.models ?? ["scripted"]);
  const book = new ScriptBook();
  const faults: string[] = [];
  const refusals: string[] = [];
  const { window = { tokens: WINDOW_TOKENS, isReported: true }, refusesTools, hasVision } = options;
  const reportedWindow = window.isReported ? window.tokens : undefined;

  function ofKnownModel(handle: (visit: IVisit) => unknown): (visit: IVisit) => unknown {
    return (visit) => {
      if (models.has(visit.body.model ?? "")) return handle(visit);
      return sendJson(visit.response, 404, visit.wire.error(`model '${visit.body.model}' not found`));
    };
  }

  async function chat({ body, authorization, wire, response, receivedAt }: IVisit): Promise<void> {
    const fault = faultOf(body.messages ?? []);
    if (fault) throw new Error(fault);
    const refusal = refusalOf(body, options, wire);
    if (refusal) {
      refusals.push(refusal);
      return sendJson(response, 400, wire.error(refusal));
    }
    const messages = (body.messages ?? []).map((message) => ({ role: message.role, content: contentOf(message) }));
    const described = toolsDescribedIn(messages);
    const tools = body.tools?.map((tool) => tool.function.name) ?? described;
    const images = (body.messages ?? []).flatMap(imagesOf);
    const times: IModelRequest["times"] = { receivedAt };
    const step = book.stepFor({ messages, tools, images, authorization, body: { ...body }, times });
    await playStep(!body.tools && described.length > 0 ? withCallsAsText(step) : step, body, wire, response);
    times.answeredAt = performance.now();
  }

  async function embed({ body: { model = "", input = [] }, wire, response }: IVisit): Promise<void> {
    if (!canEmbed(model)) return sendJson(response, 400, wire.error("This model does not support embeddings"));
    try {
      await options.onEmbed?.(input, model);
    } catch (error) {
      return sendJson(response, 500, wire.error(messageOf(error)));
    }
    const embeddings = input.map((text) => embeddingOf(model, text));
    const data = embeddings.map((embedding, index) => ({ index, embedding }));
    sendJson(response, 200, wire === OPENAI_WIRE ? { data } : { embeddings });
  }

  function pull({ body, wire, response }: IVisit): void {
    models.add(body.model ?? body.name ?? "");
    const layer = [0, 0.5, 1].map((part) => ({
      status: "pulling weights",
      total: PULLED_BYTES,
      completed: PULLED_BYTES * part,
    }));
    response.writeHead(200, { "content-type": wire.contentType });
    response.end([{ status: "pulling manifest" }, ...layer, { status: "success" }].map(jsonLine).join(""));
  }

  const chatAbilities = ["completion", refusesTools ? [] : "tools", "thinking", hasVision ? "vision" : []].flat();
  const architecture = hasVision ? { input_modalities: ["text", "image"] } : undefined;
  const routes: Record<string, (visit: IVisit) => unknown> = {
    "GET /v1/models": ({ response }) =>
      sendJson(response, 200, { data: [...models].map((id) => ({ id, max_model_len: reportedWindow, architecture })) }),
    "POST /v1/chat/completions": ofKnownModel(chat),
    "POST /v1/embeddings": ofKnownModel(embed),
    "GET /api/tags": ({ response }) =>
      sendJson(response, 200, { models: [...models].map((name) => ({ name, model: name })) }),
    "POST /api/show": ofKnownModel(({ body, response }) =>
      sendJson(response, 200, {
        capabilities: canEmbed(body.model) ? ["embedding"] : chatAbilities,
        model_info: { "general.architecture": "script", "script.context_length": reportedWindow },
      }),
    ),
    "POST /api/embed": ofKnownModel(embed),
    "POST /api/pull": pull,
    "POST /api/chat": ofKnownModel(chat),
  };

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const wire = request.url?.startsWith("/v1/") ? OPENAI_WIRE : OLLAMA_WIRE;
    const { authorization } = request.headers;
    const route = routes[`${request.method} ${request.url}`];
    try {
      const json = await text(request);
      const receivedAt = performance.now();
      const body: WireBody = JSON.parse(json || "{}");
      if (options.apiKey && authorization !== `Bearer ${options.apiKey}`) {
        sendJson(response, 401, wire.error("Incorrect API key provided"));
      } else if (route) await route({ body, authorization, wire, response, receivedAt });
      else sendJson(response, 404, wire.error("Not found"));
    } catch (error) {
      // A client that was killed while it was sending did nothing wrong.
      if (!request.complete) return;
      faults.push(messageOf(error));
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, wire.error(messageOf(error)));
    }
  }

  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    openaiUrl: `${origin}/v1`,
    ollamaUrl: origin,
    faults,
    refusals,
    script: (steps, promptText) => book.add(steps, promptText),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function canEmbed(model = ""): boolean {
  return model.includes("embed");
}
