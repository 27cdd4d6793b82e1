import { createReadStream, createWriteStream, readFileSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { ConnectionOptions } from "node:tls";
import {
  DRONE_API_PREFIX,
  errorOfAnswer,
  GadgetError,
  type IFactChange,
  type IFileBatch,
  type ILease,
  type IList,
  type IPack,
  type IPackOwner,
  type IRecall,
  type IRecalled,
  type IReferenceHit,
  type IRemember,
  type ITreeChange,
  type ITreeReply,
  type ITurnHistory,
} from "@gadget/api";
import { Agent, type Dispatcher, request } from "undici";
import { isDiskFull } from "../workspace/disk.ts";
import type { IPackStore } from "../workspace/workspace-api.ts";

type Call = Partial<Pick<Dispatcher.RequestOptions, "method" | "body">> & {
  headers?: Record<string, string>;
  signal?: AbortSignal;
};
type Body = Dispatcher.ResponseData["body"];

/** Most are far smaller, and go in one write with their headers. */
const SMALL_PACK_BYTES = 64 * 1024;

/** What is too large for the socket. Each call is tried once. */
export class ServiceHttp implements IPackStore {
  readonly #dispatcher: Agent;
  readonly #baseUrl: string;
  readonly #token: string;

  constructor(serverUrl: string, token: string, tls: ConnectionOptions) {
    this.#dispatcher = new Agent({ connect: tls });
    this.#baseUrl = `${serverUrl}${DRONE_API_PREFIX}`;
    this.#token = token;
  }

  history(turnId: string, signal: AbortSignal): Promise<ITurnHistory> {
    return this.#call(`/turns/${turnId}/history`, { signal }, (body) => body.json() as Promise<ITurnHistory>);
  }

  attachment(sessionId: string, hash: string, signal: AbortSignal): Promise<Buffer> {
    return this.#call(`/sessions/${sessionId}/attachments/${hash}`, { signal }, async (body) =>
      Buffer.from(await body.arrayBuffer()),
    );
  }

  remember(lease: ILease, wish: IRemember, signal: AbortSignal): Promise<IFactChange> {
    return this.#postFor(lease, "remember", wish, signal);
  }

  recall(lease: ILease, search: IRecall, signal: AbortSignal): Promise<IRecalled> {
    return this.#postFor(lease, "recall", search, signal);
  }

  tellTree(lease: ILease, change: ITreeChange, signal: AbortSignal): Promise<ITreeReply> {
    return this.#postFor(lease, "reference/tree", change, signal);
  }

  addFiles(lease: ILease, batch: IFileBatch, signal: AbortSignal): Promise<unknown> {
    return this.#postFor(lease, "reference/files", batch, signal);
  }

  searchReference(lease: ILease, q: string, signal: AbortSignal): Promise<IList<IReferenceHit>> {
    return this.#postFor(lease, "reference/search", { q }, signal);
  }

  putEvent(sessionId: string, hash: string, json: string): Promise<void> {
    const call: Call = { method: "PUT", body: json, headers: { "content-type": "application/json" } };
    return this.#call(`/sessions/${sessionId}/events/${hash}`, call, (body) => body.dump());
  }

  list(owner: IPackOwner): Promise<IPack[]> {
    return this.#call(packsPath(owner), {}, async (body) => ((await body.json()) as IList<IPack>).items);
  }

  async upload(owner: IPackOwner, { commit, previous }: IPack, file: string): Promise<void> {
    const { size } = statSync(file);
    const headers = { "content-length": String(size) };
    const body = size <= SMALL_PACK_BYTES ? readFileSync(file) : createReadStream(file);
    const path = `${packsPath(owner)}/${commit}${previous ? `?previous=${previous}` : ""}`;
    await this.#call(path, { method: "PUT", body, headers }, (answer) => answer.dump());
  }

  download(owner: IPackOwner, commit: string, file: string): Promise<void> {
    return this.#call(`${packsPath(owner)}/${commit}`, {}, (body) => pipeline(body, createWriteStream(file)));
  }

  #postFor<Result>({ turnId, epoch }: ILease, name: string, fields: object, signal: AbortSignal): Promise<Result> {
    const headers = { "content-type": "application/json" };
    const call: Call = { method: "POST", body: JSON.stringify({ ...fields, epoch }), headers, signal };
    return this.#call(`/turns/${turnId}/${name}`, call, (body) => body.json() as Promise<Result>);
  }

  async #call<Result>(path: string, call: Call, read: (body: Body) => Promise<Result>): Promise<Result> {
    try {
      const headers = { ...call.headers, authorization: `Bearer ${this.#token}` };
      const { statusCode, body } = await request(`${this.#baseUrl}${path}`, {
        ...call,
        headers,
        dispatcher: this.#dispatcher,
      });
      if (statusCode >= 300) throw errorOfAnswer(statusCode, await body.json().catch(() => undefined));
      return await read(body);
    } catch (cause) {
      const isOwnDisk = (cause as NodeJS.ErrnoException).path !== undefined || isDiskFull(cause);
      if (isOwnDisk || (cause instanceof GadgetError && cause.code !== "internal")) throw cause;
      throw new GadgetError("unavailable", "The drone cannot reach the service.", { cause });
    }
  }
}

function packsPath({ kind, id }: IPackOwner): string {
  return `/packs/${kind}/${id}`;
}
