export interface IToken {
  /** From the start of its line. */
  offset: number;
  content: string;
  color?: string;
}

/** More lines of one block of code, which go on from the last that were sent. Without `text`, the block is closed. */
export interface IHighlightRequest {
  blockId: number;
  language: string;
  text?: string;
}

export interface IHighlightReply {
  blockId: number;
  lines: IToken[][];
}
