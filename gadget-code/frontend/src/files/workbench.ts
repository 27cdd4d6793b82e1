import { GadgetError } from "@gadget/api";
import type { QueryClient } from "@tanstack/react-query";
import { useServices } from "../service/services.ts";
import { Store } from "../storage/store.ts";
import { CheckoutClient } from "./checkout-client.ts";
import { FileDrafts } from "./file-drafts.ts";
import { type ILayout, readLayout, writeLayout } from "./layout.ts";
import type { OpenFile } from "./open-file.ts";
import { foldersAbove, isWithin } from "./paths.ts";

const MOST_TABS = 30;
const NO_EDITOR = "The editor could not be fetched. Check that the service is running, and reload the page.";

type Services = ReturnType<typeof useServices>;

/** All that the Files panel keeps of one chat session while it is out of sight, and across a reload. */
export class Workbench {
  readonly client: CheckoutClient;
  readonly drafts: FileDrafts;
  readonly layout: Store<ILayout>;
  readonly #files = new Map<string, OpenFile>();

  constructor({ account, queryClient, storage, unsentWork, user }: Services, sessionId: string) {
    this.client = new CheckoutClient(account, queryClient, sessionId);
    this.drafts = new FileDrafts(storage, unsentWork.folderOf(sessionId, "file"));
    const stored = readLayout(storage, user._id, sessionId);
    this.layout = new Store({ ...stored, tabs: [...new Set([...stored.tabs, ...this.drafts.paths.get()])] });
    this.layout.subscribe(() => writeLayout(storage, user._id, sessionId, this.layout.get()));
    for (const path of this.drafts.paths.get()) if (this.drafts.read(path)?.isSaveWaiting) void this.load(path);
  }

  change(changes: Partial<ILayout>): void {
    this.layout.set({ ...this.layout.get(), ...changes });
  }

  /** The editor's code is fetched with the first text file. */
  async load(path: string): Promise<OpenFile> {
    const { OpenFile } = await import("./open-file.ts").catch((cause) => {
      throw new GadgetError("unavailable", NO_EDITOR, { cause });
    });
    const file = this.loaded(path) ?? new OpenFile(path, this.client, this.drafts);
    this.#files.set(path, file);
    return file;
  }

  loaded(path: string): OpenFile | undefined {
    return this.#files.get(path);
  }

  open(path: string): void {
    const others = this.layout.get().tabs.filter((tab) => tab !== path);
    const oldest = others.find((tab) => !this.drafts.paths.get().has(tab));
    if (others.length >= MOST_TABS && oldest) this.close(oldest);
    this.change({ tabs: [...new Set([...this.layout.get().tabs, path])], active: path });
    this.reveal(path);
  }

  /** Closes the tab of a file, or those in a folder, and discards their drafts. */
  close(path: string): void {
    const { tabs, active } = this.layout.get();
    for (const tab of tabs) if (isWithin(path, tab)) this.#forget(tab);
    const left = tabs.filter((tab) => !isWithin(path, tab));
    const neighbour = left[tabs.indexOf(active ?? "")] ?? left.at(-1);
    this.change({ tabs: left, active: active && left.includes(active) ? active : neighbour });
  }

  /** Tabs, drafts and open folders follow a file or folder that was moved. */
  move(from: string, to: string): void {
    const { tabs, active, openFolders } = this.layout.get();
    const moved = (path: string): string => (isWithin(from, path) ? to + path.slice(from.length) : path);
    for (const tab of tabs.filter((path) => isWithin(from, path))) {
      const draft = this.drafts.read(tab);
      this.#forget(tab);
      if (!draft) continue;
      this.#forget(moved(tab));
      this.drafts.keep(moved(tab), () => draft);
    }
    this.change({
      tabs: [...new Set(tabs.map(moved))],
      active: active && moved(active),
      openFolders: openFolders.map(moved),
    });
    this.reveal(to);
  }

  reveal(path: string): void {
    this.change({ openFolders: [...new Set([...this.layout.get().openFolders, ...foldersAbove(path)])] });
  }

  setFolderOpen(folder: string, isOpen: boolean): void {
    const others = this.layout.get().openFolders.filter((path) => path !== folder);
    this.change({ openFolders: isOpen ? [...others, folder] : others });
  }

  #forget(path: string): void {
    this.#files.get(path)?.close();
    this.#files.delete(path);
    this.drafts.remove(path);
  }
}

/** A query client lasts as long as one sign-in. */
const benches = new WeakMap<QueryClient, Map<string, Workbench>>();

export function useWorkbench(sessionId: string): Workbench {
  const services = useServices();
  const own = benches.get(services.queryClient) ?? new Map<string, Workbench>();
  const bench = own.get(sessionId) ?? new Workbench(services, sessionId);
  benches.set(services.queryClient, own.set(sessionId, bench));
  return bench;
}
