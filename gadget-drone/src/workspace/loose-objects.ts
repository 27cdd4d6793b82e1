// Writes small git objects without git, since starting it takes several times as long as the writing.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { constants, deflateSync, inflateSync } from "node:zlib";
import { writeSynced } from "./disk.ts";

/** The signature, version 2, and a count of one. */
const PACK_OF_ONE = Buffer.from("PACK\0\0\0\x02\0\0\0\x01");

function pathOf(gitDir: string, hash: string): string {
  return join(gitDir, "objects", hash.slice(0, 2), hash.slice(2));
}

function hashOf(object: Buffer): string {
  return createHash("sha1").update(object).digest("hex");
}

export class NewObjects {
  readonly #byHash = new Map<string, Buffer>();

  /** Returns its hash. */
  add(type: "blob" | "tree" | "commit", content: Buffer): string {
    const object = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
    const hash = hashOf(object);
    this.#byHash.set(hash, object);
    return hash;
  }

  /** As git does it, each is synced before it gets its name. */
  async store(gitDir: string): Promise<void> {
    const writes = [...this.#byHash].map(async ([hash, object]) => {
      const [draft, path] = [join(gitDir, "objects", `tmp_${randomUUID()}`), pathOf(gitDir, hash)];
      await writeSynced(draft, deflateSync(object, { level: constants.Z_BEST_SPEED }));
      mkdirSync(dirname(path), { recursive: true });
      renameSync(draft, path);
    });
    // None may still be writing when a failure is cleared up.
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
}

/** A git pack of one loose commit, with nothing that it reaches. */
export function packOfCommit(gitDir: string, commit: string): Buffer | undefined {
  const object = readLooseObject(gitDir, commit);
  if (!object) return undefined;
  const content = object.subarray(object.indexOf(0) + 1);
  // The type, 1, and the size: its lowest four bits, then seven at a time. A high bit says that more follow.
  const head = [0x10 | (content.length & 0x0f)];
  for (let rest = content.length >> 4; rest > 0; rest >>= 7) head.push((head.pop() as number) | 0x80, rest & 0x7f);
  const pack = Buffer.concat([PACK_OF_ONE, Buffer.from(head), deflateSync(content)]);
  return Buffer.concat([pack, Buffer.from(hashOf(pack), "hex")]);
}

/** Undefined for one that is damaged, or in a pack. */
export function readLooseObject(gitDir: string, hash: string): Buffer | undefined {
  try {
    const object = inflateSync(readFileSync(pathOf(gitDir, hash)));
    return hashOf(object) === hash ? object : undefined;
  } catch {
    return undefined;
  }
}
