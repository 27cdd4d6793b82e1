import type { Connection, Model } from "mongoose";
import { newId } from "../ids.ts";
import { type IPassage, type IPassageRecord, type ISource, type PassageKind, passageModel } from "./passage-model.ts";

export interface ISourceText extends ISource {
  passages: IPassage[];
}

export interface IPassageQuery {
  user: string;
  text: string;
  kinds: PassageKind[];
  /** Absent for all of the user's. Null stands for what belongs to no project. */
  projects?: (string | null)[];
  exceptSession?: string;
  /** Only these, chosen before the limit. There may be 20,000: the versions of files that one checkout has. */
  sources?: string[];
  limit: number;
}

/** The one store behind every kind of search. Each call is for one user. */
export class Passages {
  readonly #passages: Model<IPassageRecord>;

  constructor(connection: Connection) {
    this.#passages = passageModel(connection);
  }

  /** Replaces what these sources had. Harmless to repeat. */
  async put(texts: ISourceText[]): Promise<void> {
    await this.remove(texts);
    await this.#passages.insertMany(
      texts.flatMap(({ passages, ...source }) => passages.map((passage) => ({ _id: newId(), ...source, ...passage }))),
    );
  }

  async remove(sources: ISource[]): Promise<void> {
    if (sources.length === 0) return;
    await this.#passages.deleteMany({
      $or: sources.map(({ user, project, kind, source }) => ({ user, project, kind, source })),
    });
  }

  /** Best first. */
  find({ user, text, kinds, projects, exceptSession, sources, limit }: IPassageQuery): Promise<IPassageRecord[]> {
    return this.#passages
      .find({
        user,
        $text: { $search: text },
        kind: { $in: kinds },
        ...(projects && { project: { $in: projects } }),
        ...(exceptSession && { session: { $ne: exceptSession } }),
        ...(sources && { source: { $in: sources } }),
      })
      .sort({ score: { $meta: "textScore" } })
      .limit(limit)
      .lean();
  }
}
