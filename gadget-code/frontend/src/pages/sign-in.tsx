import { type ReactNode, useState } from "react";
import { EntranceCard, EntranceForm } from "../accounts/entrance-card.tsx";
import type { IAccount } from "../service/account.ts";
import { TextField } from "../ui/fields.tsx";

export function SignIn({ account }: { account: IAccount }): ReactNode {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  return (
    <EntranceCard title="Gadget Code" lead="Coding agents on your own machines and models.">
      <EntranceForm
        account={account}
        submitLabel="Sign in"
        onSubmit={() => account.api.signIn({ body: { email, password } })}
      >
        <TextField
          label="Email"
          inputMode="email"
          autoComplete="username"
          autoFocus
          required
          value={email}
          onChange={setEmail}
        />
        <TextField
          label="Password"
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={setPassword}
        />
      </EntranceForm>
    </EntranceCard>
  );
}
