import type { INewTurn, ITurnHead, RouteResponse } from "@gadget/api";
import { type UseMutationResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { nanoid } from "nanoid";
import { useNavigate } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { wideScreen } from "../panels/wide-screen.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { START } from "../turns/session-reader.ts";
import { isStillAt, useLeaf } from "./leaf-address.ts";

export type ISessionTree = RouteResponse<"getSessionTree">;

export function useSessionTree(id: string): UseQueryResult<ISessionTree> {
  const { api } = useServices();
  return useQuery({ queryKey: ["session", id, "tree"], queryFn: () => api.getSessionTree({ id }) });
}

/** Takes a turn's id, and brings the transcript and the files to the end of its branch. */
export function useSwitchBranch(): UseMutationResult<unknown, Error, string> {
  const { api } = useServices();
  const [shown, show] = useLeaf();
  return useAction(async (id: string) => {
    const { pathname } = location;
    const { leaf } = await api.switchBranch({ id });
    if (location.pathname === pathname && isStillAt(shown)) show(leaf ?? undefined);
  });
}

/** Opens a draft in place of this turn, with its prompt in the composer. */
export function useRewrite(): (head: ITurnHead) => void {
  const { drafts } = useServices();
  const [, show] = useLeaf();
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  return ({ session, parent, position, prompts, attachments }) => {
    const leaf = parent ?? START;
    drafts.startRewrite(session, { leaf, position, original: prompts.user }, attachments);
    if (!wideScreen.matches) void navigate({ search: panelSearch("chat", { leaf }) });
    else show(leaf);
  };
}

/** Not through the outbox: a refusal has no text to give back, and must leave the composer alone. */
export function useRetry(head: ITurnHead): (model?: INewTurn["model"]) => Promise<void> {
  const { api, outbox } = useServices();
  const { session, parent, prompts, attachments, mode, provider, llm } = head;
  return async (model = { provider, llm }) => {
    const body = { prompt: prompts.user, clientId: nanoid(), attachments, parent, mode, model };
    outbox.lastAccepted.set(await api.createTurn({ id: session, body }));
  };
}
