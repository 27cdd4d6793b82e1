// What a person has typed in a chat session's panels, and not yet saved or sent. A few files' edits can fill the
// browser's storage, so they must not outlast their chat session.

import type { ApiClient } from "@gadget/api";
import { hasCode } from "@gadget/api";
import type { BrowserStorage } from "./browser-storage.ts";

type WorkKind = "file" | "comment" | "ship";

/** One user's storage keys for such work. */
export class UnsentWork {
  private readonly root: string;

  constructor(
    private readonly storage: BrowserStorage,
    userId: string,
  ) {
    this.root = `unsent.${userId}.`;
  }

  folderOf(sessionId: string, kind: WorkKind): string {
    return `${this.root}${sessionId}.${kind}.`;
  }

  count(sessionId: string, kind: WorkKind): number {
    return this.storage.keysUnder(this.folderOf(sessionId, kind)).length;
  }

  forget(sessionId: string): void {
    for (const key of this.storage.keysUnder(`${this.root}${sessionId}.`)) this.storage.write(key, undefined);
  }

  /** For chat sessions that went with their project, or were deleted in another browser. */
  async forgetDeleted(api: ApiClient): Promise<void> {
    const ids = this.storage.keysUnder(this.root).flatMap((key) => key.slice(this.root.length).split(".", 1));
    for (const id of new Set(ids)) {
      await api.getChatSession({ id }).catch((error) => hasCode(error, "not_found") && this.forget(id));
    }
  }
}
