// A file joins its draft at once, and gets its `attachment` when the service has it. Only the bytes on their way are
// here, so a draft's file that has neither an attachment nor an upload was cut off by a reload.
import { LIMITS, messageOf } from "@gadget/api";
import { nanoid } from "nanoid";
import { uploadAttachment } from "../service/upload-attachment.ts";
import { Store } from "../storage/store.ts";
import type { Drafts, IDraftFile } from "./drafts.ts";

export interface IUpload {
  file: File;
  controller: AbortController;
  fraction: number;
  problem?: string;
}

export const TOO_MANY_FILES = `A prompt can have ${LIMITS.attachmentsPerPrompt} attachments.`;
const TOO_LARGE = `The limit for an attachment is ${LIMITS.attachmentBytes / 2 ** 20} MB.`;

export class Uploads {
  /** By the id of the draft's file. */
  readonly state = new Store<Partial<Record<string, IUpload>>>({});
  /** One at a time: a browser has six connections to the service, and Stop needs one. */
  private line = Promise.resolve();

  constructor(private readonly drafts: Drafts) {}

  add(sessionId: string, files: File[]): void {
    const before = this.filesOf(sessionId);
    const fitting = files.filter(({ size }) => size <= LIMITS.attachmentBytes);
    const tooLarge = files.filter((file) => !fitting.includes(file));
    const tooMany = fitting.splice(Math.max(0, LIMITS.attachmentsPerPrompt - before.length));
    const added = fitting.map((file) => {
      const id = nanoid();
      this.start(sessionId, id, file);
      return { id, name: file.name };
    });
    const refusal = [refusalOf(tooLarge, TOO_LARGE), refusalOf(tooMany, TOO_MANY_FILES)].filter(Boolean).join("\n");
    this.drafts.revise(sessionId, { files: [...before, ...added], refusal });
  }

  retry(sessionId: string, id: string, file: File): void {
    this.start(sessionId, id, file);
    this.drafts.revise(sessionId, {});
  }

  remove(sessionId: string, id: string): void {
    this.state.get()[id]?.controller.abort();
    this.drafts.revise(sessionId, { files: this.filesOf(sessionId).filter((file) => file.id !== id) });
    this.note(id, undefined);
  }

  /** Why a file of a draft will not arrive by waiting. */
  problemOf({ id, attachment }: IDraftFile): string | undefined {
    if (attachment) return undefined;
    const upload = this.state.get()[id];
    return upload ? upload.problem : "The page was closed during its upload. Remove it, and attach it again.";
  }

  /** Resolves once every upload begun so far has ended, well or not. */
  settled(): Promise<void> {
    return this.line;
  }

  private start(sessionId: string, id: string, file: File): void {
    const upload = { file, controller: new AbortController(), fraction: 0 };
    this.note(id, upload);
    this.line = this.line.then(() => this.send(sessionId, id, upload));
  }

  private async send(sessionId: string, id: string, upload: IUpload): Promise<void> {
    const { signal } = upload.controller;
    const onProgress = (fraction: number): void => this.note(id, { ...upload, fraction });
    try {
      const attachment = await uploadAttachment(sessionId, upload.file, { signal, onProgress });
      const files = this.filesOf(sessionId).map((file) => (file.id === id ? { ...file, attachment } : file));
      this.drafts.change(sessionId, { files });
      this.note(id, undefined);
    } catch (error) {
      if (!signal.aborted) this.note(id, { ...upload, problem: messageOf(error) });
    }
  }

  private filesOf(sessionId: string): IDraftFile[] {
    return this.drafts.of(sessionId).get().files;
  }

  private note(id: string, upload: IUpload | undefined): void {
    this.state.set({ ...this.state.get(), [id]: upload });
  }
}

function refusalOf([first, ...others]: File[], cause: string): string | undefined {
  if (!first) return undefined;
  const rest = others.length > 0 ? `and ${others.length} more were` : "was";
  return `“${first.name}” ${rest} not attached. ${cause}`;
}
