import { type ApiClient, EMPTY_TRANSCRIPT, extendTranscript, type IApprovalItem, type ITranscript } from "@gadget/api";
import { useQueries } from "@tanstack/react-query";
import { useTurnsAwaitingApproval } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { openApprovalsOf } from "./placement.ts";

interface IOpenRequests {
  /** The first that each turn has open. */
  requests: Map<string, IApprovalItem>;
  isLoading: boolean;
}

/** What the agents are asking. A turn's head says only that it waits, so its log is read, from a cursor. */
export function useOpenRequests(): IOpenRequests {
  const { api, queryClient } = useServices();
  const turns = useTurnsAwaitingApproval();
  const logs = useQueries({
    queries: turns.map(({ _id, session }) => {
      const queryKey = ["session", session, "transcript", _id];
      const queryFn = (): Promise<ITranscript> => readOn(api, _id, queryClient.getQueryData(queryKey));
      return { queryKey, queryFn, structuralSharing: false };
    }),
  });
  const requests = new Map(
    turns.flatMap(({ _id }, index) => {
      const [first] = openApprovalsOf(logs[index]?.data ?? EMPTY_TRANSCRIPT);
      return first ? [[_id, first]] : [];
    }),
  );
  return { requests, isLoading: logs.some(({ isLoading }) => isLoading) };
}

export function useTitleAlert(): string | undefined {
  const waiting = useTurnsAwaitingApproval().length;
  const questions = [...useOpenRequests().requests.values()].filter(
    ({ request }) => request.kind === "question",
  ).length;
  if (waiting === 0) return undefined;
  if (questions < waiting) return `(${waiting}) Waiting for you`;
  return `(${waiting}) ${waiting === 1 ? "Question" : "Questions"} for you`;
}

async function readOn(api: ApiClient, id: string, known: ITranscript = EMPTY_TRANSCRIPT): Promise<ITranscript> {
  const page = await api.listTurnEvents({ id, query: { after: known.lastSeq } });
  const transcript = extendTranscript(known, page.items);
  return page.next === null ? transcript : readOn(api, id, transcript);
}
