import type { IToken } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus, Server } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AddDroneButton } from "../drones/add-drone-dialog.tsx";
import { itemsOf } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";
import { useTitle } from "../ui/use-title.ts";
import { NewTokenDialog } from "./new-token-dialog.tsx";

const KINDS = {
  api: {
    icon: KeyRound,
    empty: "No API tokens",
    nextStep: "Make one for each script, so that each can be revoked alone.",
    loss: "Whatever uses this token is refused from now on.",
  },
  drone: {
    icon: Server,
    empty: "No drone tokens",
    nextStep: "Adding a drone makes one.",
    loss: "Drones that joined with this token are disconnected, and need a new one to join again.",
  },
};

export function TokenSettings(): ReactNode {
  const { api } = useServices();
  const query = useQuery({ queryKey: ["tokens"], queryFn: () => api.listTokens(), select: itemsOf, staleTime: 0 });
  const [isCreating, setIsCreating] = useState(false);
  useTitle("Tokens");
  return (
    <Loaded query={query}>
      {(tokens) => (
        <>
          <Section
            title="API tokens"
            lead="A script with one of these can do all that you can."
            action={
              <Button size="small" icon={Plus} onClick={() => setIsCreating(true)}>
                New token
              </Button>
            }
          >
            <TokenList kind="api" all={tokens} />
          </Section>
          <Section title="Drone tokens" lead="Each joins machines to your account." action={<AddDroneButton />}>
            <TokenList kind="drone" all={tokens} />
          </Section>
          {isCreating && <NewTokenDialog onClose={() => setIsCreating(false)} />}
        </>
      )}
    </Loaded>
  );
}

function TokenList({ kind, all }: { kind: IToken["kind"]; all: IToken[] }): ReactNode {
  const tokens = all.filter((token) => token.kind === kind);
  const { icon, empty, nextStep } = KINDS[kind];
  if (tokens.length === 0) {
    return (
      <EmptyState icon={icon} title={empty}>
        {nextStep}
      </EmptyState>
    );
  }
  return (
    <ul className="divide-y">
      {tokens.map((token) => (
        <TokenRow key={token._id} token={token} />
      ))}
    </ul>
  );
}

function TokenRow({ token }: { token: IToken }): ReactNode {
  const { api, queryClient } = useServices();
  const [isRevoking, setIsRevoking] = useState(false);
  const { icon: Icon, loss } = KINDS[token.kind];

  async function revoke(): Promise<void> {
    await api.revokeToken({ id: token._id });
    await queryClient.invalidateQueries({ queryKey: ["tokens"] });
  }

  return (
    <li className="flex items-center gap-3 px-4 py-2.5">
      <Icon className="text-ink-faint" />
      <div className="min-w-0 flex-1">
        <p className="flex items-baseline gap-2.5">
          <span className="truncate font-medium">{token.name}</span>{" "}
          <span className="code shrink-0 text-ink-faint">…{token.hint}</span>
        </p>
        <p className="text-ink-faint text-xs">
          Created <TimeAgo time={token.createdAt} /> · {token.lastUsedAt ? "Used " : "Never used"}
          {token.lastUsedAt && <TimeAgo time={token.lastUsedAt} />}
        </p>
      </div>
      <Button size="small" onClick={() => setIsRevoking(true)}>
        Revoke
      </Button>
      {isRevoking && (
        <RemovalDialog verb="Revoke" name={token.name} remove={revoke} onClose={() => setIsRevoking(false)}>
          {loss}
        </RemovalDialog>
      )}
    </li>
  );
}
