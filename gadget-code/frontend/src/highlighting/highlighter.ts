import type { IHighlightReply, IHighlightRequest, IToken } from "./messages.ts";

export interface IHighlightedBlock {
  append(text: string): void;
  close(): void;
}

/** The page's side of the worker, which is fetched and started when the first code appears. */
export class Highlighter {
  private worker: Worker | undefined;
  private readonly listeners = new Map<number, (lines: IToken[][]) => void>();
  private lastBlockId = 0;

  open(language: string, onLines: (lines: IToken[][]) => void): IHighlightedBlock {
    const blockId = ++this.lastBlockId;
    this.listeners.set(blockId, onLines);
    return {
      append: (text) => this.send({ blockId, language, text }),
      close: () => {
        this.listeners.delete(blockId);
        this.send({ blockId, language });
      },
    };
  }

  private send(request: IHighlightRequest): void {
    if (!this.worker) {
      this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }: MessageEvent<IHighlightReply>) =>
        this.listeners.get(data.blockId)?.(data.lines);
    }
    this.worker.postMessage(request);
  }
}
