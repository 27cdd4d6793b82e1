// A model that real servers can load, made with no training. It recites two speeches, a few characters a token.
//
// Picture the vocabulary around a dial. A token's output row points at its own place on the dial, and its embedding
// points at the place of the token that is to follow it. The one layer is all zeros and passes the embedding through,
// so the largest logit is always the next token of the speech.
import { CUES, END_OF_TURN, JINJA_TEMPLATE, TURN } from "./chat-templates.ts";
import { encodeGguf, type Tensor } from "./gguf-file.ts";

const TRAINED_WINDOW = 65_536;
const WIDTH = 32;
/** Neighbours on the dial are close. This spreads their logits until no temperature can confuse them. */
const SHARPNESS = 100_000;
const TOKEN_TYPES = { normal: 1, unknown: 2, control: 3, byte: 6 };
const SPACE = "▁";

export type Speeches = Record<keyof typeof CUES, string>;

interface IToken {
  text: string;
  type: keyof typeof TOKEN_TYPES;
  next?: string;
}

/** A token can have only one successor, so each piece is the shortest that has not been used yet. */
function cutIntoNewPieces(speech: string, used: Set<string>): string[] {
  const pieces: string[] = [];
  let piece = "";
  for (const character of speech.replaceAll(" ", SPACE)) {
    piece += character;
    if (piece.length < 3 || used.has(piece)) continue;
    used.add(piece);
    pieces.push(piece);
    piece = "";
  }
  return [...pieces.slice(0, -1), (pieces.at(-1) ?? "") + piece];
}

function vocabularyOf(speeches: Speeches): IToken[] {
  const hex = (byte: number): string => byte.toString(16).toUpperCase().padStart(2, "0");
  const tokens: IToken[] = [
    { text: "<unk>", type: "unknown" },
    { text: TURN, type: "control" },
    { text: END_OF_TURN, type: "control" },
    { text: SPACE, type: "normal" },
    ...Array.from({ length: 256 }, (_, byte): IToken => ({ text: `<0x${hex(byte)}>`, type: "byte" })),
  ];
  const used = new Set<string>();
  for (const moment of ["afterPrompt", "afterResult"] as const) {
    const pieces = cutIntoNewPieces(speeches[moment], used);
    tokens.push({ text: CUES[moment], type: "control", next: pieces[0] });
    tokens.push(...pieces.map((text, index): IToken => ({ text, type: "normal", next: pieces[index + 1] })));
  }
  return tokens;
}

function rowOf(value: number): number[] {
  return new Array(WIDTH).fill(value);
}

/** The bytes of a GGUF file. */
export function buildRecitingModel(speeches: Speeches): Buffer {
  const tokens = vocabularyOf(speeches);
  const texts = tokens.map(({ text }) => text);
  const pointAt = (text: string, length: number, bias: number): number[] => {
    const angle = (2 * Math.PI * texts.indexOf(text)) / texts.length;
    return [length * Math.cos(angle), length * Math.sin(angle), bias, ...rowOf(0).slice(3)];
  };
  const nothing: Tensor = rowOf(0).map(rowOf);

  return encodeGguf(
    {
      "general.architecture": "llama",
      "general.name": "Reciting model",
      "general.file_type": 0,
      "llama.block_count": 1,
      "llama.context_length": TRAINED_WINDOW,
      "llama.embedding_length": WIDTH,
      "llama.feed_forward_length": WIDTH,
      "llama.attention.head_count": 1,
      "llama.attention.layer_norm_rms_epsilon": { float: 1e-6 },
      "tokenizer.chat_template": JINJA_TEMPLATE,
      "tokenizer.ggml.model": "llama",
      "tokenizer.ggml.tokens": texts,
      "tokenizer.ggml.scores": new Float32Array(texts.length),
      "tokenizer.ggml.token_type": Int32Array.from(tokens, ({ type }) => TOKEN_TYPES[type]),
      "tokenizer.ggml.unknown_token_id": 0,
      "tokenizer.ggml.bos_token_id": texts.indexOf(TURN),
      "tokenizer.ggml.eos_token_id": texts.indexOf(END_OF_TURN),
      "tokenizer.ggml.add_bos_token": false,
      "tokenizer.ggml.add_space_prefix": false,
    },
    {
      "token_embd.weight": tokens.map(({ next }) => pointAt(next ?? END_OF_TURN, 1, 1)),
      "blk.0.attn_norm.weight": rowOf(0),
      "blk.0.attn_q.weight": nothing,
      "blk.0.attn_k.weight": nothing,
      "blk.0.attn_v.weight": nothing,
      "blk.0.attn_output.weight": nothing,
      "blk.0.ffn_norm.weight": rowOf(0),
      "blk.0.ffn_gate.weight": nothing,
      "blk.0.ffn_up.weight": nothing,
      "blk.0.ffn_down.weight": nothing,
      "output_norm.weight": rowOf(1),
      // The bias puts the best logit at zero, where a server's penalty for repeats, a factor, cannot move it.
      "output.weight": texts.map((text) => pointAt(text, SHARPNESS, -SHARPNESS)),
    },
  );
}
