import { useNavigate } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";

type Order = "start" | "restart" | "stop";

/** Starting an action also shows its output. */
export function useActionControls(sessionId: string, actionId: string): ReturnType<typeof useAction<Order>> {
  const { api, queryClient } = useServices();
  const navigate = useNavigate();
  const searchOf = usePanelSearch();
  return useAction(async (order: Order) => {
    if (order === "stop") await api.stopAction({ id: sessionId, body: { actionId } });
    else {
      void navigate({ search: searchOf("actions", { action: actionId }) }, { replace: true });
      await api.startAction({ id: sessionId, body: { actionId, restart: order === "restart" } });
    }
    await queryClient.invalidateQueries({ queryKey: ["checkout", sessionId, "actions"] });
  });
}
