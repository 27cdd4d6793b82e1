import type { IChatSession, IMark } from "@gadget/api";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";

export const PIN_EFFECT = "The model keeps it word for word, also after a compaction.";

export function hasMark({ marks }: IChatSession, kind: IMark["kind"], target: string): boolean {
  return marks.some((mark) => mark.kind === kind && mark.target === target);
}

export function useToggleMark(session: IChatSession): (kind: IMark["kind"], target: string) => void {
  const { api, queryClient } = useServices();
  const { mutate } = useAction(async (body: IMark & { isSet: boolean }) =>
    queryClient.setQueryData(["session", session._id], await api.setMark({ id: session._id, body })),
  );
  return (kind, target) => mutate({ kind, target, isSet: !hasMark(session, kind, target) });
}
