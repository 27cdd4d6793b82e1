import { GadgetError } from "@gadget/api";
import type { GatedFetch } from "../../sandbox/network/request.ts";
import { isBinary } from "../files/text-format.ts";

const MAX_PAGE_BYTES = 5 * 1024 * 1024;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const ACCEPT = "text/markdown, text/html;q=0.9, */*;q=0.8";
const MEDIA = /^(image\/(?!svg)|audio\/|video\/|font\/|application\/(pdf|zip|gzip))/;

export interface IPage {
  /** Where the redirects led. */
  url: URL;
  status: number;
  isHtml: boolean;
  text: string;
}

export async function loadPage(fetch: GatedFetch, first: URL, signal: AbortSignal): Promise<IPage> {
  const request = { method: "GET", headers: { accept: ACCEPT }, maxBytes: MAX_PAGE_BYTES, signal };
  let url = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await fetch(url, request);
    const location = REDIRECTS.includes(response.status) && response.headers.get("location");
    const next = location && URL.parse(location, url.href);
    if (!next) return { url, status: response.status, ...(await readText(response)) };
    await response.body?.cancel();
    url = next;
  }
  throw new GadgetError("invalid", `The address redirects more than ${MAX_REDIRECTS} times. Try another source.`);
}

async function readText(response: Response): Promise<Pick<IPage, "isHtml" | "text">> {
  const contentType = response.headers.get("content-type")?.toLowerCase() ?? "";
  const type = contentType.split(";")[0]?.trim().slice(0, 100);
  const bytes = MEDIA.test(contentType) ? undefined : Buffer.from(await response.arrayBuffer());
  if (!bytes || isBinary(bytes)) {
    throw new GadgetError("invalid", `It is not text (${type || "no type given"}). Download it with shell instead.`);
  }
  const charset = /charset="?([\w-]+)/.exec(contentType)?.[1];
  return { isHtml: /html/.test(type ?? ""), text: new TextDecoder(charset).decode(bytes) };
}
