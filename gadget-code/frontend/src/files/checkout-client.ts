import { errorOfAnswer, GadgetError, hasCode, type IFileInfo, routes, urlOf } from "@gadget/api";
import { type QueryClient, QueryObserver } from "@tanstack/react-query";
import type { IAccount } from "../service/account.ts";
import { BASE_PATH } from "../service/addresses.ts";
import { applyChange } from "../service/changes.ts";
import { ROOT } from "./paths.ts";

export const LARGEST_TEXT_BYTES = 4 * 2 ** 20;
/** In place of an ETag, for replacing whatever is there. */
export const ANY_FILE = "*";

export function isEditable({ isBinary, size }: IFileInfo): boolean {
  return !isBinary && size <= LARGEST_TEXT_BYTES;
}

/** Reads and writes one checkout's files, with the headers that the typed client leaves out. */
export class CheckoutClient {
  constructor(
    private readonly account: IAccount,
    private readonly queryClient: QueryClient,
    readonly sessionId: string,
  ) {}

  /** Null when there is no such file. */
  describe(path: string): Promise<IFileInfo | null> {
    return this.account.api
      .getFileInfo({ id: this.sessionId, query: { path } })
      .catch((error) => (hasCode(error, "not_found") ? null : Promise.reject(error)));
  }

  read(path: string): Promise<{ bytes: Uint8Array<ArrayBuffer>; etag: string }> {
    return this.#send(path, {});
  }

  /** Replaces only the file that has `etag`, or with null none. Gives the new ETag. */
  async write(path: string, body: Blob | Uint8Array<ArrayBuffer>, etag: string | null): Promise<string> {
    const condition: HeadersInit = etag === null ? { "if-none-match": "*" } : { "if-match": etag };
    const headers = { "content-type": "application/octet-stream", ...condition };
    return (await this.#send(path, { method: "PUT", headers, body })).etag;
  }

  /** Looks again at all the files, since a terminal changes them without a word. */
  async refresh(): Promise<void> {
    // What is then fetched again shows any failure in its own place.
    await this.account.api
      .listFolder({ id: this.sessionId, query: { path: ROOT, rescan: true } })
      .catch(() => undefined);
    applyChange(this.queryClient, { kind: "checkout", sessionId: this.sessionId });
  }

  download(path: string): void {
    const href = urlOf(BASE_PATH, routes.downloadFile, { id: this.sessionId, query: { path } });
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  }

  /** Resolves once no turn of the chat session runs or waits, and says whether there was one. */
  async whenIdle(): Promise<boolean> {
    const query = { queryKey: ["openTurns"], queryFn: () => this.account.api.listOpenTurns(), staleTime: 0 };
    const isBusy = (turns: { session: string }[]): boolean => turns.some(({ session }) => session === this.sessionId);
    if (!isBusy((await this.queryClient.fetchQuery(query)).items)) return false;
    return new Promise((resolve) => {
      const stop = new QueryObserver(this.queryClient, query).subscribe(({ data }) => {
        if (!data || isBusy(data.items)) return;
        stop();
        resolve(true);
      });
    });
  }

  async #send(path: string, init: RequestInit): ReturnType<CheckoutClient["read"]> {
    const url = urlOf(BASE_PATH, routes.readFile, { id: this.sessionId, query: { path } });
    try {
      const response = await this.account.send(url, init);
      if (!response.ok) throw errorOfAnswer(response.status, await response.json().catch(() => undefined));
      return { bytes: new Uint8Array(await response.arrayBuffer()), etag: response.headers.get("etag") ?? "" };
    } catch (cause) {
      if (cause instanceof GadgetError) throw cause;
      throw new GadgetError("unavailable", "The service cannot be reached. Check that it is running.", { cause });
    }
  }
}
