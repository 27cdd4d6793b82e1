import { replaceEqualDeep } from "@tanstack/react-query";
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
type IFileDraft = z.infer<typeof draftSchema>;

const STORED_AFTER_MS = 300;

function isSame(one: IFileDraft | undefined, other: IFileDraft | undefined): boolean {
  return replaceEqualDeep(one, other) === one;
}

/**
 * The unsaved edits of one checkout's files, kept in the browser. Another tab may have gone on with a draft, so this
 * one replaces a stored draft only with new edits, and removes only the one that it knows.
 */
export class FileDrafts {
  readonly paths: Store<ReadonlySet<string>>;
  /** This page's own drafts, which also outlast a storage that is full. */
  readonly #own = new Map<string, () => IFileDraft>();
  /** What was stored when this page last read or wrote it. */
  readonly #known = new Map<string, IFileDraft | undefined>();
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
    return this.#own.get(path)?.() ?? this.#learn(path);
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
    if (!this.paths.get().has(path)) return;
    this.#own.delete(path);
    this.#unstored.delete(path);
    const known = this.#known.get(path);
    if (isSame(known, this.#learn(path))) this.storage.write(this.prefix + path, undefined);
    this.#known.delete(path);
    this.paths.set(new Set([...this.paths.get()].filter((other) => other !== path)));
  }

  #store(): void {
    for (const path of this.#unstored) {
      const draft = this.read(path);
      if (isSame(this.#known.get(path), draft)) continue;
      this.storage.write(this.prefix + path, draft);
      // Read back, since a full storage keeps the older one.
      this.#learn(path);
    }
    this.#unstored.clear();
  }

  #learn(path: string): IFileDraft | undefined {
    const stored = this.storage.read(this.prefix + path, draftSchema);
    this.#known.set(path, stored);
    return stored;
  }
}
