// A draft always names the version of the file that it is to replace. Only the person moves it to a newer one, so no
// save can undo a change that they have not been told of.

import { ChangeSet, Text } from "@codemirror/state";
import { hasCode, type IFileInfo, messageOf } from "@gadget/api";
import { toast } from "sonner";
import { Store } from "../storage/store.ts";
import { ANY_FILE, type CheckoutClient, isEditable } from "./checkout-client.ts";
import { Editor } from "./editor.ts";
import type { FileDrafts, IFileText } from "./file-drafts.ts";
import { applyChanges, decodeFile, describeFormat, encodeFile, shownText } from "./file-text.ts";

interface IFileStatus {
  format: string;
  isDirty: boolean;
  saving?: "now" | "afterTurn";
  error?: string;
  /** What has become of the drone's file since the draft began. `gone` is also one that is no longer editable. */
  clash?: "changed" | "gone";
  isComparing?: boolean;
}

interface IVersion {
  /** Null for a file that is not there. */
  etag: string | null;
  contents?: { text: IFileText; doc: Text };
}

const NO_TEXT = decodeFile(new Uint8Array());

/** A text file in a tab: it follows the drone's file until it is edited, and is then a draft until it is saved. */
export class OpenFile {
  readonly editor: Editor;
  readonly status: Store<IFileStatus>;
  /** The editor's text is `#base` with `#changes`. */
  #base: IFileText;
  #changes: ChangeSet;
  #saved: IVersion;
  #theirs: IVersion | undefined;
  #lastSeen: string | undefined;
  /** Reads and writes go one at a time, or an older answer could pass for a newer. */
  #transfers: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(
    readonly path: string,
    private readonly client: CheckoutClient,
    private readonly drafts: FileDrafts,
  ) {
    const draft = drafts.read(path);
    this.#base = draft?.text ?? NO_TEXT;
    this.#saved = draft ? { etag: draft.etag } : { etag: null, contents: { text: NO_TEXT, doc: Text.empty } };
    this.status = new Store({ format: describeFormat(this.#base), isDirty: draft !== undefined });
    this.editor = new Editor(path, shownText(this.#base), (changes) => {
      this.#changes = this.#changes.compose(changes);
      this.#update({ error: undefined });
    });
    this.#changes = ChangeSet.empty(this.editor.doc.length);
    if (draft?.isSaveWaiting) void this.#save();
  }

  follow(info: IFileInfo | null): Promise<void> {
    return this.#inOrder(async () => {
      if (!info || info.version !== this.#lastSeen) await this.#read(info);
    });
  }

  /** With a clash, the first call shows it and the second overwrites. */
  save(): void {
    const { clash, isComparing, saving } = this.status.get();
    if (clash === "changed" && !isComparing) this.compare();
    else if (clash || saving !== "afterTurn") this.keepMine();
  }

  compare(): void {
    const theirs = this.#theirs?.contents?.doc;
    this.editor.compareWith(theirs);
    this.#update({ isComparing: theirs !== undefined });
  }

  keepMine(): void {
    this.#settleOn(this.#theirs ?? this.#saved);
    void this.#save();
  }

  takeTheirs(): void {
    this.#adopt(this.#theirs ?? this.#saved);
  }

  cancelSave(): void {
    this.#update({ saving: undefined });
  }

  /** Nothing is saved or kept afterwards. */
  close(): void {
    this.#isClosed = true;
  }

  async #read(info: IFileInfo | null): Promise<void> {
    let version: IVersion = { etag: info && ANY_FILE };
    if (info && isEditable(info)) {
      const { bytes, etag } = await this.client.read(this.path);
      const text = decodeFile(bytes);
      version = { etag, contents: { text, doc: Text.of(shownText(text).split("\n")) } };
    }
    this.#lastSeen = info?.version;
    if (version.contents && version.etag === this.#saved.etag) this.#settleOn(version);
    else if (!this.status.get().isDirty || version.contents?.doc.eq(this.editor.doc)) this.#adopt(version);
    else if (version.etag === this.#saved.etag) this.#settleOn(version);
    else {
      this.#theirs = version;
      this.#update({ clash: version.contents ? "changed" : "gone" });
      if (this.status.get().isComparing) this.compare();
    }
  }

  #adopt(version: IVersion): void {
    this.#base = version.contents?.text ?? NO_TEXT;
    this.editor.replace(shownText(this.#base), { canUndo: this.status.get().isDirty });
    this.#changes = ChangeSet.empty(this.editor.doc.length);
    const contents = { text: this.#base, doc: this.editor.doc };
    this.#settleOn({ ...version, contents }, { format: describeFormat(this.#base), saving: undefined });
  }

  #settleOn(version: IVersion, changes: Partial<IFileStatus> = {}): void {
    this.#saved = version;
    this.#theirs = undefined;
    this.editor.compareWith(undefined);
    this.#update({ clash: undefined, isComparing: false, error: undefined, ...changes });
  }

  async #save(mayRetry = true): Promise<void> {
    try {
      await this.#inOrder(() => this.#write()).catch(async (error) => {
        if (!hasCode(error, "conflict") || !mayRetry) throw error;
        this.#update({ saving: "afterTurn" });
        // With no turn in sight, it has either just ended or was not the cause.
        const hasWaited = await this.client.whenIdle();
        if (this.status.get().saving === "afterTurn") await this.#save(hasWaited);
      });
    } catch (error) {
      this.#update({ saving: undefined, error: messageOf(error) });
      this.#warnIfUnseen();
    }
  }

  async #write(): Promise<void> {
    if (this.status.get().isDirty && !this.#isClosed) {
      this.#update({ saving: "now" });
      const contents = { text: applyChanges(this.#base, this.#changes), doc: this.editor.doc };
      try {
        const etag = await this.client.write(this.path, encodeFile(contents.text), this.#saved.etag);
        this.#settleOn({ etag, contents });
      } catch (error) {
        if (!hasCode(error, "stale")) throw error;
        await this.#read(await this.client.describe(this.path));
        this.compare();
        this.#warnIfUnseen();
      }
    }
    this.#update({ saving: undefined });
  }

  #warnIfUnseen(): void {
    if (this.editor.isShown || this.#isClosed || !this.status.get().isDirty) return;
    toast.warning(`${this.path} was not saved. Your edits are kept: open it in Files to see why.`);
  }

  #update(changes: Partial<IFileStatus>): void {
    if (this.#isClosed) return;
    const isDirty = !this.#saved.contents?.doc.eq(this.editor.doc);
    this.status.set({ ...this.status.get(), ...changes, isDirty });
    if (isDirty) {
      this.drafts.keep(this.path, () => ({
        text: applyChanges(this.#base, this.#changes),
        etag: this.#saved.etag,
        isSaveWaiting: this.status.get().saving === "afterTurn",
      }));
    } else this.drafts.remove(this.path);
  }

  #inOrder(transfer: () => Promise<void>): Promise<void> {
    const done = this.#transfers.then(transfer);
    this.#transfers = done.catch(() => undefined);
    return done;
  }
}
