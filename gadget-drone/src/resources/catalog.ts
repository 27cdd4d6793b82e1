// Finds a repository's skills and prompt templates. It looks only in their folders, so its cost is not the tree's.
import { GadgetError, type IResource, isBuiltInCommand } from "@gadget/api";
import pLimit from "p-limit";
import { formatSize } from "../tools/output/caps.ts";
import { splitFrontMatter } from "./front-matter.ts";
import { findName, namesIn, orReport, type Report, readStart } from "./repository.ts";

/** In order of precedence. */
const HOMES = [".gadget", ".agents", ".claude"];
const MARKDOWN = /\.md$/i;
const WORD = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.:-]{0,99}$/u;
const FOLDER_ENTRIES = 200;
const FILES_OF_A_KIND = 500;
const OPEN_AT_ONCE = 16;
const FILE_BYTES = 256 * 1024;
const DESCRIPTION_CHARACTERS = 1024;

/** A skill or a template: what `/name` stands for. */
export interface ICommand extends IResource {
  kind: "skill" | "prompt";
  body: string;
  /** Only a person may start it. */
  isManual: boolean;
}

type ICandidate = Pick<ICommand, "kind" | "name" | "path">;

export class Catalog {
  readonly #root: string;
  readonly #report: Report;

  constructor(root: string, report: Report) {
    this.#root = root;
    this.#report = report;
  }

  async skills(): Promise<ICommand[]> {
    const found: ICandidate[] = [];
    for (const folder of await this.#folders(["skills"])) {
      const inFolder = await mapSideBySide(await this.#entriesOf(folder), async (name): Promise<ICandidate[]> => {
        const file = findName(await this.#namesIn(`${folder}/${name}`), "SKILL.md");
        return file ? [{ kind: "skill", name, path: `${folder}/${name}/${file}` }] : [];
      });
      found.push(...inFolder.flat());
    }
    return this.#loadAll(found);
  }

  /** One in a subfolder is named like `git:commit`. */
  async templates(): Promise<ICommand[]> {
    const found: ICandidate[] = [];
    for (const folder of await this.#folders(["prompts", "commands"])) {
      for (const entry of await this.#entriesOf(folder)) {
        const files = MARKDOWN.test(entry)
          ? [entry]
          : (await this.#entriesOf(`${folder}/${entry}`)).map((name) => `${entry}/${name}`);
        for (const file of files.filter((name) => MARKDOWN.test(name))) {
          found.push({ kind: "prompt", name: file.replace(MARKDOWN, "").replace("/", ":"), path: `${folder}/${file}` });
        }
      }
    }
    return this.#loadAll(found);
  }

  async #folders(wanted: string[]): Promise<string[]> {
    const inRoot = await this.#namesIn(".");
    const folders: string[] = [];
    for (const home of HOMES.flatMap((name) => findName(inRoot, name) ?? [])) {
      const inHome = await this.#namesIn(home);
      folders.push(...wanted.flatMap((name) => findName(inHome, name) ?? []).map((name) => `${home}/${name}`));
    }
    return folders;
  }

  async #namesIn(folder: string): Promise<string[]> {
    return (await orReport(folder, this.#report, () => namesIn(this.#root, folder))) ?? [];
  }

  async #entriesOf(folder: string): Promise<string[]> {
    const names = (await this.#namesIn(folder)).filter((name) => !name.startsWith("."));
    if (names.length > FOLDER_ENTRIES) this.#report(`Only the first ${FOLDER_ENTRIES} entries of ${folder} are used.`);
    return names.slice(0, FOLDER_ENTRIES);
  }

  async #loadAll(candidates: ICandidate[]): Promise<ICommand[]> {
    const firstLeftOut = candidates[FILES_OF_A_KIND];
    if (firstLeftOut)
      this.#report(`Only ${FILES_OF_A_KIND} files of a kind are used, so none from ${firstLeftOut.path} on.`);
    const commands = await mapSideBySide(candidates.slice(0, FILES_OF_A_KIND), (candidate) =>
      orReport(candidate.path, this.#report, () => load(this.#root, candidate)),
    );
    const byName = new Map<string, ICommand>();
    for (const command of commands) if (command && !byName.has(command.name)) byName.set(command.name, command);
    return [...byName.values()];
  }
}

/** Names are compared in this form. */
export function asCommandName(text: string): string {
  return text.normalize().trim().toLowerCase().replace(/\s+/g, "-");
}

/** Skills and templates share the names after a slash. Within one home, a template comes first. */
export function inPrecedence(templates: ICommand[], skills: ICommand[]): ICommand[] {
  const rankOf = ({ path }: ICommand): number => HOMES.findIndex((home) => path.toLowerCase().startsWith(home));
  return [...templates, ...skills].sort((a, b) => rankOf(a) - rankOf(b));
}

function mapSideBySide<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  const inTurn = pLimit(OPEN_AT_ONCE);
  return Promise.all(items.map((item) => inTurn(work, item)));
}

async function load(root: string, { kind, name: fileName, path }: ICandidate): Promise<ICommand> {
  const { text, isWhole } = await readStart(root, path, FILE_BYTES);
  if (!isWhole)
    throw new GadgetError("too_large", `It is over ${formatSize(FILE_BYTES)}. Move a part to another file.`);
  const { field, body } = splitFrontMatter(text);
  if (!body) throw new GadgetError("invalid", "It has no text. Write its instructions below any front matter.");
  const name = [kind === "skill" ? field("name") : "", fileName].map(asCommandName).find((word) => WORD.test(word));
  if (!name) throw new GadgetError("invalid", "Its name cannot follow a slash. Use letters, digits and hyphens.");
  if (isBuiltInCommand(`/${name}`)) throw new GadgetError("invalid", `/${name} is built in. Rename it.`);
  const description = field("description") || (body.split("\n", 1)[0] ?? "").replace(/^#+/, "").trim();
  return {
    kind,
    name,
    description: description.slice(0, DESCRIPTION_CHARACTERS).toWellFormed(),
    path,
    body,
    isManual: field("disable-model-invocation").toLowerCase() === "true",
  };
}
