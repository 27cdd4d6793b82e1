// Writes into the checkout's own .git. Git is never run on it, so each file is made in a scratch folder and arrives by
// one rename, through held folders. Callers add objects first, so that nothing names one that is not there.
import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GadgetError } from "@gadget/api";
import { errnoOf, inScratchFolder, removeTree } from "./disk.ts";
import { gitText, type IGitPlace } from "./git.ts";
import { ifReachable, withEntry } from "./held-folder.ts";

/** What git keeps about the commit that is to come, and removes when it is made. */
const NEXT_COMMIT_FILES = [
  ...["MERGE_HEAD", "MERGE_MSG", "MERGE_MODE", "AUTO_MERGE"],
  ...["SQUASH_MSG", "CHERRY_PICK_HEAD", "REVERT_HEAD"],
];

export class DamagedGitDir extends GadgetError {
  constructor() {
    super(
      "conflict",
      "The checkout's .git folder is missing or damaged. Ask the agent to mend it, or download your changes as a patch.",
    );
  }
}

/** A write rejects with `DamagedGitDir` when something that a command left is in its way. */
export class AgentGitWriter {
  constructor(
    private readonly root: string,
    private readonly scratch: string,
  ) {}

  /** `flags` and `input` are those of `git pack-objects` in `from`. */
  addObjects(from: IGitPlace, flags: string[], input: string): Promise<void> {
    return inScratchFolder(this.scratch, async (folder) => {
      const command = ["pack-objects", "--quiet", "--non-empty", ...flags, join(folder, "pack")];
      const id = await gitText(from, command, { input });
      // Git looks for a pack by its .idx, which therefore comes last.
      for (const name of id ? [`pack-${id}.pack`, `pack-${id}.idx`] : []) {
        await this.place(join(folder, name), `objects/pack/${name}`);
      }
    });
  }

  write(path: string, content: string | Buffer): Promise<void> {
    return inScratchFolder(this.scratch, async (folder) => {
      await writeFile(join(folder, "draft"), content, { flush: true });
      await this.place(join(folder, "draft"), path);
    });
  }

  async place(draft: string, path: string): Promise<void> {
    const placing = withEntry(this.#locate(path), (entry) => rename(draft, entry), { makesFolders: true }).then(
      () => true,
      (error: unknown) => (errnoOf(error) === "EISDIR" ? false : Promise.reject(error)),
    );
    if (!(await ifReachable(placing))) throw new DamagedGitDir();
  }

  async remove(paths: string[]): Promise<void> {
    for (const path of paths) await ifReachable(withEntry(this.#locate(path), removeTree));
  }

  endMerge(): Promise<void> {
    return this.remove(NEXT_COMMIT_FILES);
  }

  #locate(path: string): string {
    return join(this.root, ".git", path);
  }
}
