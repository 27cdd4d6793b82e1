import { useSearchParams } from "react-router";

export interface IInspectedCall {
  turnId: string;
  /** The number of the call's event. Unlike its id, which the model chose, it is unique. */
  seq: number;
}

/** Gives the search part of an address that inspects a call, or none. The branch on screen stays. */
export function useCallSearch(): (call?: IInspectedCall) => string {
  const leaf = useSearchParams()[0].get("leaf");
  return (call) =>
    String(new URLSearchParams({ ...(leaf && { leaf }), ...(call && { turn: call.turnId, call: String(call.seq) }) }));
}

export function useInspectedCall(): IInspectedCall | undefined {
  const [search] = useSearchParams();
  const turnId = search.get("turn");
  return turnId && search.has("call") ? { turnId, seq: Number(search.get("call")) } : undefined;
}
