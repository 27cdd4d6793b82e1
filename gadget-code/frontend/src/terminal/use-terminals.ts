import type { IChatSession, ITerminal } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";

const OFFLINE_RETRY_MS = 3000;

/** The terminal that each chat session last showed in this page, and its drone. Null once the person has closed all. */
const lastShown = new Map<string, { terminalId: string; drone: string | null } | null>();

interface ITerminals {
  list: UseQueryResult<ITerminal[]>;
  shown: ITerminal | undefined;
  /** Why there is none, when the person did not close them. */
  loss: "moved" | "ended" | undefined;
  isOpening: boolean;
  /** `replaced` is an exited one that makes way. */
  open(replaced?: ITerminal): void;
  close(terminal: ITerminal): void;
}

/** A chat session's terminals, and the one that the address names. A first one is opened unasked. */
export function useTerminals({ _id: id, drone }: IChatSession): ITerminals {
  const { api, queryClient } = useServices();
  const navigate = useNavigate();
  const searchOf = usePanelSearch();
  const named = useSearchParams()[0].get("terminal");
  const queryKey = ["checkout", id, "terminals"];
  const list = useQuery({
    queryKey,
    queryFn: async () => (await api.listTerminals({ id })).items,
    retry: false,
    staleTime: 0,
    refetchInterval: ({ state }) => state.error !== null && OFFLINE_RETRY_MS,
  });
  const last = lastShown.get(id);
  const shown = list.data?.find(({ _id }) => _id === (named ?? last?.terminalId)) ?? list.data?.at(-1);

  function show(terminal: ITerminal | undefined): void {
    void navigate(searchOf("terminal", terminal && { terminal: terminal._id }), { replace: true });
  }

  function keep(change: (terminals: ITerminal[]) => ITerminal[]): void {
    queryClient.setQueryData<ITerminal[]>(queryKey, (terminals = []) => change(terminals));
  }

  const open = useAction(async (replaced: ITerminal | undefined) => {
    if (replaced) await api.closeTerminal({ id, query: { terminalId: replaced._id } });
    const opened = await api.openTerminal({ id });
    keep((terminals) => [...terminals.filter(({ _id }) => _id !== opened._id && _id !== replaced?._id), opened]);
    return opened;
  });

  const close = useAction(async (closed: ITerminal) => {
    await api.closeTerminal({ id, query: { terminalId: closed._id } });
    if (lastShown.get(id)?.terminalId === closed._id) lastShown.set(id, null);
    keep((terminals) => terminals.filter(({ _id }) => _id !== closed._id));
  });

  const isFirst = list.data?.length === 0 && !list.isFetching && !named;
  const { mutate } = open;
  useEffect(() => {
    if (!isFirst || lastShown.has(id)) return;
    lastShown.set(id, null);
    mutate(undefined);
  }, [isFirst, id, mutate]);

  useEffect(() => {
    if (shown && lastShown.get(id)?.terminalId !== shown._id) lastShown.set(id, { terminalId: shown._id, drone });
  }, [shown, id, drone]);

  const hasMoved = last?.drone && last.drone !== drone;
  const loss = hasMoved ? "moved" : last || named ? "ended" : undefined;
  return {
    list,
    shown,
    loss: close.isPending ? undefined : loss,
    isOpening: open.isPending || (list.data?.length === 0 && !named && !lastShown.has(id)),
    // These callbacks are dropped once the panel has gone, so a late answer does not bring it back.
    open: (replaced) => open.mutate(replaced, { onSuccess: (opened) => show(opened as ITerminal) }),
    close: (closed) => close.mutate(closed, { onSuccess: () => closed._id === named && show(undefined) }),
  };
}
