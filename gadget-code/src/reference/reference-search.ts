import type { IReferenceHit } from "@gadget/api";
import type { IPassage } from "../search/passage-model.ts";
import type { Passages } from "../search/passages.ts";
import { type IDocumentRecord, keyOf } from "./document-model.ts";
import type { Documents } from "./documents.ts";
import type { IFileTree } from "./file-models.ts";

const HITS = 10;
const PASSAGES_READ_ON = 5;
/** `NAME:LINE`, as a model may write it. */
const PLACE = /^"?(.+): ?(\d{1,9})(?:-\d+)?"?$/;

interface IScope {
  user: string;
  project: string;
  /** The checkout whose files may be found. */
  tree: IFileTree | null;
}

export class ReferenceSearch {
  constructor(
    private readonly passages: Passages,
    private readonly documents: Documents,
  ) {}

  async find({ user, project, tree }: IScope, text: string): Promise<IReferenceHit[]> {
    const documents = await this.documents.list(project);
    const [, name = "", line] = PLACE.exec(text) ?? [];
    const named = documents.find(({ key }) => key === keyOf(name));
    if (named) return this.#readOn(named, Number(line));

    const sources = [...(tree?.versions ?? []), ...documents.map(({ _id }) => _id)];
    if (sources.length === 0) return [];
    const scope = { user, projects: [project], sources };
    const found = await this.passages.find({ ...scope, text, kinds: ["file", "document"], limit: HITS });
    const byId = new Map(documents.map((document) => [document._id, document]));
    return found.map((passage) => hitOf(passage, byId.get(passage.source)));
  }

  async #readOn(document: IDocumentRecord, line: number): Promise<IReferenceHit[]> {
    const hits = (await this.documents.passagesOf(document)).filter(({ endLine = 0 }) => endLine >= line);
    return hits.slice(0, PASSAGES_READ_ON).map((passage) => hitOf(passage, document));
  }
}

function hitOf({ path = "", line = 1, endLine = line, text }: IPassage, document?: IDocumentRecord): IReferenceHit {
  const page = document?.pageLines && document.pageLines.findLastIndex((first) => first <= line) + 1;
  return { kind: document ? "document" : "file", path, line, endLine, ...(page && { page }), text };
}
