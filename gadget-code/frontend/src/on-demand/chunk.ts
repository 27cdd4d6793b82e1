import { Store } from "../storage/store.ts";

/** "unreachable" may pass. "stale" needs a reload: the IDE was upgraded, or the browser remembers a failed import. */
export type ChunkFailure = "unreachable" | "stale";

export interface IChunkState<Module> {
  module?: Module;
  failure?: ChunkFailure;
}

/** A part of the IDE's script that is fetched when it is first wanted. */
export class Chunk<Module> {
  readonly state = new Store<IChunkState<Module>>({});

  constructor(private readonly importModule: () => Promise<Module>) {}

  /** A browser may never repeat an import that failed, so when in doubt this first asks whether the service is there. */
  async load(isLinkLost = false): Promise<void> {
    const { module, failure } = this.state.get();
    if (module) return;
    this.state.set({});
    try {
      if ((isLinkLost || failure) && !(await isServiceReachable())) this.#fail("unreachable");
      else this.state.set({ module: await this.importModule() });
    } catch {
      this.#fail((await isServiceReachable()) ? "stale" : "unreachable");
    }
  }

  #fail(failure: ChunkFailure): void {
    if (!this.state.get().module) this.state.set({ failure });
  }
}

function isServiceReachable(): Promise<boolean> {
  return fetch(document.baseURI, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(5000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}
