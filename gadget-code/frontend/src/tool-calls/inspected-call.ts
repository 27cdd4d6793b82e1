import { useSearchParams } from "react-router";

export interface IInspectedCall {
  turnId: string;
  /** The number of the call's event. Unlike its id, which the model chose, it is unique. */
  seq: number;
}

export function searchOf({ turnId, seq }: IInspectedCall): string {
  return `?turn=${turnId}&call=${seq}`;
}

export function useInspectedCall(): IInspectedCall | undefined {
  const [search] = useSearchParams();
  const turnId = search.get("turn");
  return turnId && search.has("call") ? { turnId, seq: Number(search.get("call")) } : undefined;
}
