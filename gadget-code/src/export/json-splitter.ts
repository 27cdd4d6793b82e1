import { EXPORT_LIMITS, GadgetError, wholeNumber } from "@gadget/api";
import { getManyValues, none } from "stream-chain/core";
import { Assembler } from "stream-json/core/assembler.js";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import { damaged } from "./file-format.ts";

/** A member of the file's top object or, under the key "records", one item of that list. */
export interface IMember {
  key: string;
  value: unknown;
  /** Of its keys and strings. */
  characters: number;
}

/** For a key or a number. */
const WORD_CHARACTERS = 100_000;

export function notAnExport(): GadgetError {
  return new GadgetError(
    "invalid",
    "This file is not a chat session's JSON export. Choose Export as JSON in a chat session's menu, and import that.",
  );
}

/** Cuts the file's text into members as it arrives, and refuses one that would take too much memory to build. */
export class JsonSplitter {
  readonly #tokenize = jsonParser({
    streamValues: false,
    packStrings: false,
    maxDepth: EXPORT_LIMITS.nesting,
    maxPackedLength: WORD_CHARACTERS,
  });
  readonly #assembler = new Assembler();
  #place: "before" | "top" | "records" = "before";
  #key = "";
  #characters = 0;
  #values = 0;
  #string = "";
  /** Joined once for each piece of text. Adding them one by one would cost 32 bytes for each escape. */
  #pieces: string[] = [];

  *take(text: string): Generator<IMember> {
    for (const token of this.#tokensOf(text)) {
      if (this.#assembler.done && this.#isFrame(token)) continue;
      if (!this.#build(token)) continue;
      yield { key: this.#key, value: this.#assembler.current, characters: this.#characters };
      this.#characters = this.#values = 0;
    }
    this.#joinPieces();
  }

  end(): void {
    try {
      // This is how the library is told of the end, though its types take only text.
      this.#tokenize(none as never);
    } catch {
      throw new GadgetError("invalid", "The file is cut off before its end. Download or copy it again.");
    }
  }

  #tokensOf(text: string): Token[] {
    try {
      const tokens = this.#tokenize(text);
      return tokens === none ? [] : getManyValues(tokens);
    } catch (error) {
      if (!(error instanceof RangeError)) throw damaged("it is not valid JSON");
      throw damaged(`it nests more than ${EXPORT_LIMITS.nesting} levels deep, or has an endless key or number`);
    }
  }

  /** Whether the token belongs to the top object or the list of records themselves. */
  #isFrame(token: Token): boolean {
    if (this.#place === "before") {
      if (token.name !== "startObject") throw notAnExport();
      this.#place = "top";
    } else if (token.name === "keyValue") this.#key = token.value;
    else if (token.name === "startArray" && this.#place === "top" && this.#key === "records") this.#place = "records";
    else if (token.name === "endArray") this.#place = "top";
    else return token.name === "endObject";
    return true;
  }

  /** True when the token completes a member. */
  #build(token: Token): boolean {
    if (token.name === "stringChunk" || token.name === "keyValue") this.#characters += token.value.length;
    else if (token.name !== "startString") this.#values++;
    if (this.#characters > EXPORT_LIMITS.recordCharacters || this.#values > EXPORT_LIMITS.recordValues) {
      const [characters, values] = [EXPORT_LIMITS.recordCharacters, EXPORT_LIMITS.recordValues].map(wholeNumber);
      throw damaged(`one record has more than ${characters} characters or ${values} values`);
    }
    if (token.name === "stringChunk") this.#pieces.push(token.value);
    if (token.name === "stringChunk" || token.name === "startString") return false;
    if (token.name !== "endString") return this.#assembler.consume(token).done;
    this.#joinPieces();
    this.#assembler.consume({ name: "stringValue", value: this.#string });
    this.#string = "";
    return this.#assembler.done;
  }

  #joinPieces(): void {
    this.#string += this.#pieces.join("");
    this.#pieces = [];
  }
}
