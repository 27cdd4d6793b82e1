// The library only names this machine's archive. Its own downloader skips TLS verification by default, writes to
// standard output, and leaves a half-written program behind when it is killed.
import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf } from "@gadget/api";
import { getOS } from "mongodb-memory-server-core/lib/util/getos/index.js";
import { MongoBinaryDownloadUrl } from "mongodb-memory-server-core/lib/util/MongoBinaryDownloadUrl.js";
import { extract } from "tar";
import { EnvHttpProxyAgent, fetch, type Response } from "undici";

/** Puts MongoDB's own build at `prefix/bin/mongod`, once the archive has matched its published SHA-256. */
export async function downloadMongod(
  version: string,
  prefix: string,
  onProgress: (message: string) => void,
): Promise<void> {
  const build = { version, platform: process.platform, arch: process.arch, os: await getOS() };
  const url = await new MongoBinaryDownloadUrl(build).getDownloadUrl();
  onProgress(`Downloading MongoDB from ${url}. This happens once…`);
  const [published] = (await (await get(`${url}.sha256`)).text()).trim().split(/\s/);

  await mkdir(prefix);
  const archive = join(prefix, "archive.tgz");
  const actual = await save(await get(url), archive, onProgress);
  if (actual !== published) throw new Error("the download does not match its checksum");
  await extract({
    file: archive,
    cwd: prefix,
    strip: 1,
    strict: true,
    preserveOwner: false,
    filter: (path) => path.endsWith("/bin/mongod"),
  });
  await rm(archive);
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url, { dispatcher: new EnvHttpProxyAgent() }).catch((error: Error) => {
    throw new Error(`${new URL(url).host} cannot be reached: ${messageOf(error.cause ?? error)}`);
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** Resolves to the SHA-256 of what it saved. */
async function save(response: Response, path: string, onProgress: (message: string) => void): Promise<string> {
  const hash = createHash("sha256");
  const total = Number(response.headers.get("content-length") ?? Number.POSITIVE_INFINITY);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let [received, shownTenths] = [0, 0];
    for await (const chunk of response.body ?? []) {
      hash.update(chunk);
      received += chunk.length;
      const tenths = Math.floor((received / total) * 10);
      if (tenths > shownTenths) onProgress(`  ${tenths * 10}% of ${Math.ceil(total / 1e6)} MB`);
      shownTenths = tenths;
      yield chunk;
    }
  }
  await pipeline(chunks, createWriteStream(path));
  return hash.digest("hex");
}
