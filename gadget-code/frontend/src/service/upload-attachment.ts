import { type ApiClient, createApiClient, GadgetError, type IAttachment } from "@gadget/api";
import { BASE_PATH } from "./addresses.ts";

interface IUploadHooks {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

export async function uploadAttachment(sessionId: string, file: File, hooks: IUploadHooks): Promise<IAttachment> {
  const contents = await file.arrayBuffer().catch((cause) => {
    const message = "It cannot be read. If it is a folder, attach the files in it.";
    throw new GadgetError("invalid", message, { cause });
  });
  return clientWithProgress(hooks).uploadAttachment({
    id: sessionId,
    query: { name: file.name },
    bytes: new Uint8Array(contents),
  });
}

export function clientWithProgress(hooks: IUploadHooks): ApiClient {
  return createApiClient({ serverUrl: BASE_PATH, fetch: (url, init) => fetchWithProgress(url, init, hooks) });
}

/** `fetch` itself tells nothing of how much it has sent. */
function fetchWithProgress(url: string, init: RequestInit, { signal, onProgress }: IUploadHooks): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(init.method as string, url);
    for (const [name, value] of new Headers(init.headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
    request.onerror = reject;
    request.onabort = reject;
    signal.addEventListener("abort", () => request.abort());
    request.send(init.body as XMLHttpRequestBodyInit);
  });
}
