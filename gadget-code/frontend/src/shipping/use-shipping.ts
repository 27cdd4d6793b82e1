import type { IChatSession, IIncoming, IProject, IShipStatus } from "@gadget/api";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useServices } from "../service/services.ts";
import { type StoredText, useStoredText } from "../storage/use-stored-text.ts";

/** What each step of the panel is given. */
export interface IStepProps {
  session: IChatSession;
  project: IProject;
  status: IShipStatus;
  /** A turn is running or waiting, so the checkout is the agent's. */
  isWorking: boolean;
  isNext: boolean;
}

const statusKeyOf = (sessionId: string): string[] => ["checkout", sessionId, "ship"];

export function useShipStatus(id: string): UseQueryResult<IShipStatus> {
  const { api } = useServices();
  // Nothing announces what a person does in the terminal.
  return useQuery({ queryKey: statusKeyOf(id), queryFn: () => api.getShipStatus({ id }), staleTime: 0 });
}

/** It goes to the network, so it is asked again when HEAD moves, and not after each change of a file. */
export function useIncomingBase(id: string, head: string, gitUrl: string): UseQueryResult<IIncoming> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["incoming", id, head, gitUrl],
    queryFn: () => api.fetchBranch({ id, body: {} }),
    enabled: gitUrl !== "",
    retry: false,
  });
}

/** Stays pending until the panel shows the outcome. */
export function useShipAction<Input = void>(
  sessionId: string,
  run: (input: Input) => Promise<unknown>,
  onDone?: () => void,
): UseMutationResult<unknown, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: run,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: statusKeyOf(sessionId) }).then(onDone),
  });
}

/** What a person typed, which outlasts the panel and the page. Undefined while they have typed nothing. */
export function useTyped(sessionId: string, field: string): StoredText {
  return useStoredText(useServices().unsentWork.folderOf(sessionId, "ship") + field);
}
