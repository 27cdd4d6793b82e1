import { type ApiClient, EMPTY_TRANSCRIPT, extendTranscript, type ITranscript } from "@gadget/api";
import { useQueries } from "@tanstack/react-query";
import { useTurnsAwaitingApproval } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { openApprovalsOf } from "./placement.ts";

/** What the agents are asking, by turn. A turn's head says only that it waits, so its log is read, from a cursor. */
export function useOpenQuestions(): Map<string, string> {
  const { api, queryClient } = useServices();
  const turns = useTurnsAwaitingApproval();
  const logs = useQueries({
    queries: turns.map(({ _id, session }) => {
      const queryKey = ["session", session, "transcript", _id];
      const queryFn = (): Promise<ITranscript> => readOn(api, _id, queryClient.getQueryData(queryKey));
      return { queryKey, queryFn, structuralSharing: false };
    }),
  });
  return new Map(
    turns.flatMap(({ _id }, index) => {
      const request = openApprovalsOf(logs[index]?.data ?? EMPTY_TRANSCRIPT)[0]?.request;
      return request?.kind === "question" ? [[_id, request.question]] : [];
    }),
  );
}

export function useTitleAlert(): string | undefined {
  const waiting = useTurnsAwaitingApproval().length;
  const questions = useOpenQuestions().size;
  if (waiting === 0) return undefined;
  if (questions < waiting) return `(${waiting}) Waiting for you`;
  return `(${waiting}) ${waiting === 1 ? "Question" : "Questions"} for you`;
}

async function readOn(api: ApiClient, id: string, known: ITranscript = EMPTY_TRANSCRIPT): Promise<ITranscript> {
  const page = await api.listTurnEvents({ id, query: { after: known.lastSeq } });
  const transcript = extendTranscript(known, page.items);
  return page.next === null ? transcript : readOn(api, id, transcript);
}
