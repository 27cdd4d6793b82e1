import type { IChatSession } from "@gadget/api";
import { Hammer, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";

export function ContinueButton({ session }: { session: IChatSession }): ReactNode {
  const { outbox } = useServices();
  return (
    <Button size="small" icon={Play} onClick={() => outbox.add(session._id, "Continue where you left off.")}>
      Continue
    </Button>
  );
}

export function BuildButton({ session }: { session: IChatSession }): ReactNode {
  const { api, outbox, queryClient } = useServices();
  const build = useAction(async () => {
    // A turn takes the mode that its chat session has when it arrives.
    const changed = await api.updateChatSession({ id: session._id, body: { mode: "build" } });
    queryClient.setQueryData(["session", session._id], changed);
    outbox.add(session._id, "Build this plan.");
  });
  return (
    <Button
      variant="primary"
      icon={Hammer}
      className="self-start"
      isBusy={build.isPending}
      onClick={() => build.mutate()}
    >
      Build this
    </Button>
  );
}
