import { replaceEqualDeep } from "@tanstack/react-query";
import { nanoid } from "nanoid";
import { useSyncExternalStore } from "react";
import { useServices } from "../service/services.ts";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { Store } from "../storage/store.ts";
import { commentSchema, type IComment } from "./comment.ts";

/** A chat session's unsent comments. Each has a key of its own, so that two tabs cannot overwrite each other's. */
export class Comments {
  readonly all: Store<IComment[]>;
  /** The one being written. No other editor may take the focus as it appears. */
  focusedId: string | undefined;
  private readonly byPath = new Map<string, IComment[]>();

  constructor(
    private readonly storage: BrowserStorage,
    private readonly folder: string,
  ) {
    const read = (): IComment[] => storage.keysUnder(folder).flatMap((key) => storage.read(key, commentSchema) ?? []);
    this.all = new Store(read());
    // Another tab has written a comment, or sent them all.
    addEventListener("storage", ({ key }) => key?.includes(folder) && this.all.set(read()));
  }

  /** The list keeps its identity until one of them changes. */
  on(path: string): IComment[] {
    const comments = this.all.get().filter((comment) => comment.path === path);
    const stable = replaceEqualDeep(this.byPath.get(path), comments);
    this.byPath.set(path, stable);
    return stable;
  }

  noteFocus(id: string | undefined): void {
    this.focusedId = id;
  }

  begin(comment: Omit<IComment, "id">): void {
    this.focusedId = nanoid();
    this.edit({ ...comment, id: this.focusedId });
  }

  edit(comment: IComment): void {
    this.put({ ...comment, draft: comment.draft ?? comment.text });
  }

  /** Closes the editor. A comment with no words is removed. */
  settle(comment: IComment, text: string): void {
    if (text.trim() === "") this.remove([comment]);
    else this.put({ ...comment, text: text.trim(), draft: undefined });
  }

  put(comment: IComment): void {
    this.storage.write(this.folder + comment.id, comment);
    const all = this.all.get();
    const index = all.findIndex(({ id }) => id === comment.id);
    this.all.set(index < 0 ? [...all, comment] : all.with(index, comment));
  }

  remove(comments: IComment[]): void {
    const ids = new Set(comments.map(({ id }) => id));
    for (const id of ids) this.storage.write(this.folder + id, undefined);
    this.all.set(this.all.get().filter(({ id }) => !ids.has(id)));
  }
}

/** They outlive the panel, even in a browser whose storage is turned off. */
const opened = new Map<string, Comments>();

export function useComments(sessionId: string): Comments {
  const { storage, unsentWork } = useServices();
  const folder = unsentWork.folderOf(sessionId, "comment");
  const comments = opened.get(folder) ?? new Comments(storage, folder);
  opened.set(folder, comments);
  return comments;
}

export function useCommentsOn(comments: Comments, path: string): IComment[] {
  return useSyncExternalStore(comments.all.subscribe, () => comments.on(path));
}
