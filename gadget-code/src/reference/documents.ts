// An upload is stored hidden, and shown in one write once its original and its passages are whole. Of several with one
// name the newest counts, so a replacement that is cut short anywhere leaves the old document or the new.
import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { GadgetError, REFERENCE_LIMITS, wholeNumber } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import pLimit from "p-limit";
import type { Blobs } from "../blobs/blobs.ts";
import { newId } from "../ids.ts";
import { type IProjectRecord, projectModel } from "../projects/project-model.ts";
import type { IPassage, ISource } from "../search/passage-model.ts";
import type { Passages } from "../search/passages.ts";
import { documentModel, folderOf, type IDocumentRecord, keyOf } from "./document-model.ts";

/** Longer than storing any document takes. */
const DRAFT_MS = 60 * 60_000;
const ORIGINAL = "original";
/** Its passages in order, which the store of passages does not keep. */
const TEXT = "text";

export class Documents {
  readonly #documents: Model<IDocumentRecord>;
  readonly #projects: Model<IProjectRecord>;
  readonly #passages: Passages;
  readonly #blobs: Blobs;
  readonly #inTurn = pLimit(1);

  constructor(connection: Connection, passages: Passages, blobs: Blobs) {
    this.#documents = documentModel(connection);
    this.#projects = projectModel(connection);
    this.#passages = passages;
    this.#blobs = blobs;
  }

  /** By name. */
  async list(project: string): Promise<IDocumentRecord[]> {
    const shown = await this.#documents.find({ project, discardAt: null }).sort({ key: 1, uploadedAt: 1 }).lean();
    return [...new Map(shown.map((document) => [document.key, document])).values()];
  }

  async upload({ _id: project, user }: IProjectRecord, name: string, bytes: Buffer): Promise<IDocumentRecord> {
    const hash = createHash("sha256").update(bytes).digest("hex");
    const [present] = await this.#named(project, name);
    if (present?.hash === hash && present.name === name) return present;
    const { readDocument } = await import("./read-document.ts");
    const { passages, ...facts } = await readDocument(name, bytes);
    return this.#inTurn(async () => {
      const size = bytes.length;
      const document = {
        _id: newId(),
        user,
        project,
        name,
        key: keyOf(name),
        hash,
        size,
        ...facts,
        uploadedAt: new Date(),
      };
      await this.#requireRoom(document);
      await this.#store(document, bytes, passages);
      const isOrphan = !(await this.#projects.exists({ _id: project }));
      await this.#discard(isOrphan ? [document] : (await this.#named(project, name)).slice(1));
      return document;
    });
  }

  async open(project: string, name: string): Promise<{ name: string; length: number; stream: Readable }> {
    const [document] = await this.#named(project, name);
    if (!document) throw noSuch(name);
    return { name: document.name, ...(await this.#blobs.open(folderOf(document), ORIGINAL)) };
  }

  async passagesOf(document: IDocumentRecord): Promise<IPassage[]> {
    return (await json((await this.#blobs.open(folderOf(document), TEXT)).stream)) as IPassage[];
  }

  async delete(project: string, name: string): Promise<void> {
    const documents = await this.#named(project, name);
    if (documents.length === 0) throw noSuch(name);
    await this.#discard(documents);
  }

  async removeLeftovers(now: Date): Promise<void> {
    await this.#discard(await this.#documents.find({ discardAt: { $lte: now } }).lean());
  }

  /** Newest first. */
  #named(project: string, name: string): Promise<IDocumentRecord[]> {
    return this.#documents
      .find({ project, key: keyOf(name), discardAt: null })
      .sort({ uploadedAt: -1 })
      .lean();
  }

  async #requireRoom(document: IDocumentRecord): Promise<void> {
    const all = [...(await this.list(document.project)).filter(({ key }) => key !== document.key), document];
    const total = (field: "size" | "characters"): number => all.reduce((sum, one) => sum + one[field], 0);
    const { documents, projectBytes, projectCharacters } = REFERENCE_LIMITS;
    const passed =
      (all.length > documents && `${documents} documents`) ||
      (total("size") > projectBytes && `${projectBytes / 2 ** 30} GB of documents`) ||
      (total("characters") > projectCharacters && `${wholeNumber(projectCharacters)} characters in its documents`);
    if (!passed) return;
    throw new GadgetError("too_large", `A project can have ${passed}. Delete one, then upload ${document.name} again.`);
  }

  async #store(document: IDocumentRecord, bytes: Buffer, passages: IPassage[]): Promise<void> {
    await this.#documents.create({ ...document, discardAt: new Date(Date.now() + DRAFT_MS) });
    await this.#blobs.put(folderOf(document), ORIGINAL, Readable.from([bytes]));
    await this.#blobs.put(folderOf(document), TEXT, Readable.from([Buffer.from(JSON.stringify(passages))]));
    await this.#passages.put([{ ...sourceOf(document), passages }]);
    await this.#documents.updateOne({ _id: document._id }, { $unset: { discardAt: 1 } });
  }

  async #discard(documents: IDocumentRecord[]): Promise<void> {
    if (documents.length === 0) return;
    const these = { _id: { $in: documents.map(({ _id }) => _id) } };
    await this.#documents.updateMany(these, { discardAt: new Date() });
    await this.#passages.remove(documents.map(sourceOf));
    for (const document of documents) await this.#blobs.removeFolder(folderOf(document));
    await this.#documents.deleteMany(these);
  }
}

function sourceOf({ _id, user, project }: IDocumentRecord): ISource {
  return { user, project, kind: "document", source: _id };
}

function noSuch(name: string): GadgetError {
  return new GadgetError("not_found", `This project has no document named ${name}. It may have been deleted.`);
}
