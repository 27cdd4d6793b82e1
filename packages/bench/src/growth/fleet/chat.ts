import assert from "node:assert/strict";
import type { RecordableHistogram } from "node:perf_hooks";
import type { IChatTurn, ITurnEventsMessage } from "@gadget/api";
import type { IScriptedModel, Workbench } from "@gadget/testkit";
import { tokensOf } from "../samples.ts";
import type { LeanSocket } from "./lean-socket.ts";

export interface IChatOptions {
  sessionId: string;
  bench: Workbench;
  model: IScriptedModel;
  /** The first also sends the prompts. */
  watchers: [LeanSocket, ...LeanSocket[]];
  /** Takes the microseconds from the model's writing a piece to a watcher's having it. */
  delays: RecordableHistogram;
}

/** A chat session in which each turn streams one answer, and every watcher checks every event. */
export class Chat {
  readonly #turns: { id: string; pieces: number; seed: number }[] = [];

  constructor(private readonly options: IChatOptions) {}

  get sessionId(): string {
    return this.options.sessionId;
  }

  get turnCount(): number {
    return this.#turns.length;
  }

  async runTurn(seconds: number, piecesASecond: number): Promise<void> {
    const pieces = Math.ceil(seconds * piecesASecond);
    const { sessionId, model, watchers, delays } = this.options;
    const seed = Math.floor(Math.random() * 1000);
    const say = tokensOf(pieces, seed);
    const writtenAt: number[] = [];
    const onPiece = (): void => void writtenAt.push(performance.now());
    const { prompt: content } = model.script([{ say, gapMs: 1000 / piecesASecond, onPiece }]);

    const watch = (watcher: LeanSocket): Promise<void> =>
      new Promise((resolve, reject) => {
        let [seq, piece] = [0, 0];
        watcher.onEvent = (name, message) => {
          if (name !== "turnEvents") return;
          for (const event of (message as ITurnEventsMessage).events) {
            if (event.seq !== ++seq) reject(new Error(`A watcher got event ${event.seq} in place of ${seq}.`));
            if (event.type === "workOrderComplete") {
              if (piece === pieces) resolve();
              else reject(new Error(`A watcher got ${piece} of ${pieces} pieces.`));
            }
            if (event.type !== "response") continue;
            if (event.text !== say[piece]) reject(new Error("A watcher got other text than the model wrote."));
            delays.record(Math.ceil(1000 * (performance.now() - Number(writtenAt[piece++]))));
          }
        };
      });
    const watched = Promise.all(watchers.map(watch));
    const [turn] = await Promise.all([watchers[0].ask<IChatTurn>("submitPrompt", { sessionId, content }), watched]);
    this.#turns.push({ id: turn._id, pieces, seed });
  }

  async checkStoredLogs(): Promise<void> {
    for (const { id, pieces, seed } of this.#turns) {
      const { events } = await this.options.bench.finish({ id, requests: [] });
      assert.deepEqual(
        events.flatMap((event) => (event.type === "response" ? event.text : [])),
        tokensOf(pieces, seed),
      );
    }
  }
}
