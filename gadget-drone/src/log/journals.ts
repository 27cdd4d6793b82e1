import { closeSync, existsSync, openSync, writeFileSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, truncate } from "node:fs/promises";
import { join } from "node:path";
import { GadgetError, type ILease, type ITurnEvent } from "@gadget/api";
import { syncData, syncFolder } from "../workspace/disk.ts";
import { decodeJournal, encodeLine, JOURNAL_VERSION } from "./journal-format.ts";

export interface IJournal {
  /** Resolves when the events are on disk. Calls must not overlap. */
  append(events: readonly ITurnEvent[]): Promise<void>;
  close(): Promise<void>;
}

export interface IOpenedJournal {
  journal: IJournal;
  /** The events after those that the service holds. */
  unsent: ITurnEvent[];
  /** What was wrong with the file, in words for the transcript. */
  damage?: string;
}

const KEEP_DAMAGED_MS = 7 * 24 * 60 * 60_000;
const JOURNAL_NAME = /^([0-9a-f]{24})\.jsonl$/;

/** A file for each open turn, which holds its events until the service does. */
export class Journals {
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  static async open(folder: string): Promise<Journals> {
    await mkdir(folder, { recursive: true });
    const journals = new Journals(folder);
    for (const turnId of await journals.turnIds()) {
      const path = journals.#pathOf(turnId);
      const version = decodeJournal(await readFile(path)).header?.version ?? JOURNAL_VERSION;
      if (version > JOURNAL_VERSION) {
        throw new GadgetError(
          "incompatible",
          `${path} was written by a newer drone (format ${version}). Upgrade this one.`,
        );
      }
    }
    for (const name of (await readdir(folder)).filter((name) => name.endsWith(".damaged"))) {
      const path = join(folder, name);
      if (Date.now() - (await stat(path)).mtimeMs > KEEP_DAMAGED_MS) await rm(path);
    }
    return journals;
  }

  async turnIds(): Promise<string[]> {
    return (await readdir(this.#folder)).flatMap((name) => JOURNAL_NAME.exec(name)?.[1] ?? []);
  }

  remove(turnId: string): Promise<void> {
    return rm(this.#pathOf(turnId), { force: true });
  }

  /** Opens a turn's journal to go on after `storedSeq`, the last event that the service holds. */
  async resume({ turnId, epoch }: ILease, storedSeq: number): Promise<IOpenedJournal> {
    const path = this.#pathOf(turnId);
    if (!existsSync(path)) return { journal: journalAt(path, this.#folder, epoch), unsent: [] };

    const { header, events, goodBytes, damagedLine } = decodeJournal(await readFile(path));
    // Under another epoch, the log went on without these events.
    const later = header?.epoch === epoch ? events.filter(({ seq }) => seq > storedSeq) : [];
    const unsent = later[0]?.seq === storedSeq + 1 ? later : [];
    if (damagedLine) {
      await rename(path, `${path}.damaged`);
      const journal = journalAt(path, this.#folder, epoch);
      await journal.append(unsent);
      const damage =
        `The drone's journal of this turn is damaged at line ${damagedLine}, and was kept as ${path}.damaged. ` +
        "The turn goes on from what could be read and what the service holds. Check that drone's disk.";
      return { journal, unsent, damage };
    }
    if (unsent.length === 0) await rm(path);
    else await truncate(path, goodBytes);
    return { journal: journalAt(path, this.#folder, unsent.length === 0 ? epoch : undefined), unsent };
  }

  #pathOf(turnId: string): string {
    return join(this.#folder, `${turnId}.jsonl`);
  }
}

/** With `newEpoch`, the file does not exist yet. It is made by the first append, so a full disk fails in one place. */
function journalAt(path: string, folder: string, newEpoch: number | undefined): IJournal {
  let fd: number | undefined;
  return {
    async append(events) {
      const isCreation = fd === undefined && newEpoch !== undefined;
      const header = isCreation ? encodeLine({ version: JOURNAL_VERSION, epoch: newEpoch }) : "";
      fd ??= openSync(path, "a", 0o600);
      writeFileSync(fd, header + events.map(encodeLine).join(""));
      await Promise.all([syncData(fd), isCreation && syncFolder(folder)]);
    },
    async close() {
      if (fd !== undefined) closeSync(fd);
      fd = undefined;
    },
  };
}
