import type { IToolSpec } from "../api.ts";
import type { Scanner } from "./scanner.ts";

export interface IPrintedCall {
  name: string;
  /** As the model wrote them, whole or not. */
  parameters: string;
  /** The reply ended inside the arguments. */
  isCutOff: boolean;
}

/** What a reader of calls works on. A reader returns undefined as soon as the text cannot be its kind of call. */
export interface ICallSource {
  scanner: Scanner;
  tools: readonly IToolSpec[];
}

export function toolNamed({ tools }: ICallSource, name: unknown): IToolSpec | undefined {
  return tools.find((tool) => tool.name === name);
}
