import { messageOf } from "@gadget/api";
import { outlastOutages } from "../link/retry.ts";
import type { IWork } from "../work/work.ts";
import { batchesOf, type NamedFile, readBatch } from "./file-batches.ts";

/** Sends the files that the index lacks, until all are there, it is stopped, or the service finds its turn ended. */
export class Upload {
  /** Never rejects. */
  readonly ended: Promise<void>;
  filesLeft: number;
  failure: string | undefined;
  readonly #stopped = new AbortController();

  constructor(work: IWork, files: NamedFile[]) {
    this.filesLeft = files.length;
    this.ended = this.#send(work, files).catch((error: unknown) => {
      this.failure = messageOf(error);
    });
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #send({ http, order, open, controls }: IWork, files: NamedFile[]): Promise<void> {
    const signal = AbortSignal.any([controls.paused, this.#stopped.signal]);
    for (const some of batchesOf(files)) {
      const batch = await readBatch(open.checkout.history.gitDir, some, signal);
      await outlastOutages(() => http.addFiles(order, batch, signal), signal);
      this.filesLeft -= some.length;
    }
  }
}
