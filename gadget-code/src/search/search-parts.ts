import type { IServices } from "../services.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import { ChatSearch } from "./chats/chat-search.ts";
import { TurnIndexer } from "./chats/turn-indexer.ts";
import { Embedder } from "./meaning/embedder.ts";
import { EmbeddingChoice } from "./meaning/embedding-choice.ts";
import { MeaningSearch } from "./meaning/meaning-search.ts";
import { VectorMaker } from "./meaning/vector-maker.ts";
import { Passages } from "./passages.ts";

interface ISearchParts {
  passages: Passages;
  chatSearch: ChatSearch;
  turnIndexer: TurnIndexer;
  vectorMaker: VectorMaker;
}

export function createSearchParts({ connection, providers, logger }: IServices, log: TurnLog): ISearchParts {
  const embedder = new Embedder({ connection, providers, logger });
  const embedding = { connection, choice: new EmbeddingChoice(connection), embedder, logger };
  const passages = new Passages(connection, new MeaningSearch(embedding));
  const indexer = new TurnIndexer({ connection, log, passages, logger });
  return {
    passages,
    chatSearch: new ChatSearch({ connection, passages, indexer }),
    turnIndexer: indexer,
    vectorMaker: new VectorMaker(embedding),
  };
}
