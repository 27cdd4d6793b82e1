import { z } from "zod";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { Store } from "../storage/store.ts";

const fileTextSchema = z.object({
  /** With the file's own line endings, and without its BOM. */
  raw: z.string(),
  encoding: z.enum(["utf-8", "utf-16le", "utf-16be", "windows-1252"]),
  hasBom: z.boolean(),
});
export type IFileText = z.infer<typeof fileTextSchema>;

const draftSchema = z.object({
  text: fileTextSchema,
  /** Of the file that it is to replace. */
  etag: z.string().nullable(),
  isSaveWaiting: z.boolean(),
});
export type IFileDraft = z.infer<typeof draftSchema>;

const STORED_AFTER_MS = 300;

/** The unsaved edits of one checkout's files, kept in the browser. */
export class FileDrafts {
  readonly paths: Store<ReadonlySet<string>>;
  /** This page's own drafts, which also outlast a storage that is full. */
  readonly #own = new Map<string, () => IFileDraft>();
  readonly #unstored = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly storage: BrowserStorage,
    private readonly prefix: string,
  ) {
    this.paths = new Store<ReadonlySet<string>>(
      new Set(storage.keysUnder(prefix).map((key) => key.slice(prefix.length))),
    );
    window.addEventListener("pagehide", () => this.#store());
  }

  read(path: string): IFileDraft | undefined {
    return this.#own.get(path)?.() ?? this.storage.read(this.prefix + path, draftSchema);
  }

  /** `draft` is called only in a pause, since it reads the whole text. */
  keep(path: string, draft: () => IFileDraft): void {
    this.#own.set(path, draft);
    this.#unstored.add(path);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#store(), STORED_AFTER_MS);
    if (!this.paths.get().has(path)) this.paths.set(new Set([...this.paths.get(), path]));
  }

  remove(path: string): void {
    // A draft that this page does not know of is another window's.
    if (!this.paths.get().has(path)) return;
    this.#own.delete(path);
    this.#unstored.delete(path);
    this.storage.write(this.prefix + path, undefined);
    this.paths.set(new Set([...this.paths.get()].filter((other) => other !== path)));
  }

  #store(): void {
    for (const path of this.#unstored) this.storage.write(this.prefix + path, this.read(path));
    this.#unstored.clear();
  }
}
