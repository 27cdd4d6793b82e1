// Writes small git objects without git, since starting it takes several times as long as the writing.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { constants, deflateSync, inflateSync } from "node:zlib";
import { writeSynced } from "./disk.ts";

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

/** False for one that is in a pack, too. */
export function hasLooseObject(gitDir: string, hash: string): boolean {
  try {
    return hashOf(inflateSync(readFileSync(pathOf(gitDir, hash)))) === hash;
  } catch {
    return false;
  }
}
