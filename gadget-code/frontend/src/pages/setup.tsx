import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "react-router";
import { EntranceCard, EntranceForm } from "../accounts/entrance-card.tsx";
import type { IAccount } from "../service/account.ts";
import { TextField } from "../ui/fields.tsx";

export function Setup({ account }: { account: IAccount }): ReactNode {
  const { pathname, hash } = useLocation();
  const setupToken = pathname.startsWith("/setup") ? hash.slice(1) : "";
  return setupToken ? <OwnerForm account={account} setupToken={setupToken} /> : <AwaitOwner account={account} />;
}

function OwnerForm({ account, setupToken }: { account: IAccount; setupToken: string }): ReactNode {
  const [displayName, setDisplayName] = useState("");
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  return (
    <EntranceCard title="Welcome to Gadget Code" lead="Create the owner's account to begin.">
      <EntranceForm
        account={account}
        submitLabel="Create account"
        onSubmit={() => account.api.createOwner({ body: { displayName, email, password, setupToken } })}
      >
        <TextField
          label="Name"
          autoComplete="name"
          autoFocus
          required
          maxLength={120}
          value={displayName}
          onChange={setDisplayName}
        />
        <TextField label="Email" inputMode="email" autoComplete="username" required value={email} onChange={setEmail} />
        <TextField
          label="Password"
          hint="At least 8 characters."
          type="password"
          autoComplete="new-password"
          required
          minLength={8}
          value={password}
          onChange={setPassword}
        />
      </EntranceForm>
    </EntranceCard>
  );
}

function AwaitOwner({ account }: { account: IAccount }): ReactNode {
  useEffect(() => {
    const timer = setInterval(account.refresh, 2000);
    return () => clearInterval(timer);
  }, [account]);
  return (
    <EntranceCard title="Welcome to Gadget Code" lead="This service has no owner yet.">
      <p className="text-ink-soft">
        Open the one-time link that the terminal printed when Gadget Code started. It creates the owner's account. If
        the link has scrolled away, start Gadget Code again to print one.
      </p>
    </EntranceCard>
  );
}
