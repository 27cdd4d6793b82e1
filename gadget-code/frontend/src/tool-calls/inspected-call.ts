import { useSearchParams } from "react-router";
import { lastingSearch } from "../service/addresses.ts";

export interface IInspectedCall {
  turnId: string;
  /** The number of the call's event. Unlike its id, which the model chose, it is unique. */
  seq: number;
}

/** Gives the search part of an address that inspects a call, or none. The branch, and the panel beneath, stay. */
export function useCallSearch(): (call?: IInspectedCall) => string {
  const [search] = useSearchParams();
  return (call) => {
    const next = lastingSearch(search);
    if (call) next.set("call", `${call.turnId}.${call.seq}`);
    else next.delete("call");
    return String(next);
  };
}

export function useInspectedCall(): IInspectedCall | undefined {
  const [turnId, seq] = useSearchParams()[0].get("call")?.split(".") ?? [];
  return turnId ? { turnId, seq: Number(seq) } : undefined;
}
