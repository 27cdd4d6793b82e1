import { parseJson } from "../json.ts";
import type { ICallDelta } from "./chunks.ts";

export interface IGatheredCall {
  id: string;
  name: string;
  parameters: string;
  /** Gemini's thought signature. */
  extraContent?: unknown;
}

interface IOpenCall extends IGatheredCall {
  /** Spares parsing the arguments again for each piece. */
  mayBeWhole: boolean;
  /** Began by repeating the call before it, as some servers do to close that one. */
  mayBeEcho: boolean;
}

/** Joins the pieces of tool calls. Neither `index` nor `id` can be trusted: each may be absent, empty or repeated. */
export class CallGatherer {
  readonly #calls: IOpenCall[] = [];
  readonly #byIndex = new Map<number, IOpenCall>();
  readonly #byId = new Map<string, IOpenCall>();

  add(delta: ICallDelta): void {
    const id = delta.id ?? "";
    const name = delta.function?.name ?? "";
    const given = delta.function?.arguments ?? "";
    const piece = typeof given === "string" ? given : JSON.stringify(given);

    let call = this.#candidateFor(delta.index, id);
    if (!call || startsAnother(call, id, name)) {
      const mayBeEcho = call?.name === name && (id === "" || id === call.id);
      call = { id, name: "", parameters: "", mayBeWhole: false, mayBeEcho };
      this.#calls.push(call);
    }
    if (delta.index !== undefined) this.#byIndex.set(delta.index, call);
    if (id) this.#byId.set(id, call);

    call.id ||= id;
    // A name may come in pieces, or whole with every piece of the arguments.
    if (name !== call.name) call.name += name;
    call.parameters += piece;
    if (piece.trim()) call.mayBeWhole = piece.trimEnd().endsWith("}");
    call.extraContent = delta.extra_content ?? call.extraContent;
  }

  calls(): IGatheredCall[] {
    return this.#calls.filter(({ name, parameters, mayBeEcho }) => parameters !== "" || (name !== "" && !mayBeEcho));
  }

  #candidateFor(index: number | undefined, id: string): IOpenCall | undefined {
    if (index === undefined) return this.#byId.get(id) ?? this.#calls.at(-1);
    const atIndex = this.#byIndex.get(index);
    return atIndex && atIndex.id !== id ? (this.#byId.get(id) ?? atIndex) : atIndex;
  }
}

function startsAnother(call: IOpenCall, id: string, name: string): boolean {
  const hasOtherId = id !== "" && call.id !== "" && id !== call.id;
  if (name === "" && !hasOtherId) return false;
  if (name !== "" && hasOtherId) return true;
  if (name !== "" && call.name === "") return false;
  if (name !== "" && name !== call.name && call.parameters !== "") return true;
  return call.mayBeWhole && parseJson(call.parameters) !== undefined;
}
