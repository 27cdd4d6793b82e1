import type { ISignedIn } from "@gadget/api";
import { type FormEvent, type ReactNode, useState } from "react";
import type { IAccount } from "../service/account.ts";
import logo from "../shell/logo.svg";
import { Button } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { useTitle } from "../ui/use-title.ts";

export function EntranceCard({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}): ReactNode {
  useTitle(undefined);
  return (
    <main className="flex-1 overflow-y-auto bg-panel px-5 pt-[16dvh] pb-8 max-sm:pt-14">
      <div className="mx-auto max-w-90">
        <img src={logo} alt="" className="mx-auto size-10" />
        <h1 className="mt-5 text-center font-semibold text-xl tracking-tight">{title}</h1>
        <p className="mt-1.5 text-balance text-center text-ink-faint">{lead}</p>
        <div className="mt-7 rounded-xl border bg-raised p-5">{children}</div>
      </div>
    </main>
  );
}

interface IEntranceFormProps {
  account: IAccount;
  submitLabel: string;
  onSubmit(): Promise<ISignedIn>;
  children: ReactNode;
}

export function EntranceForm({ account, submitLabel, onSubmit, children }: IEntranceFormProps): ReactNode {
  const [attempt, setAttempt] = useState<{ isBusy?: boolean; error?: unknown }>({});

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    setAttempt({ isBusy: true });
    try {
      account.state.set({ kind: "signedIn", user: (await onSubmit()).user });
    } catch (error) {
      setAttempt({ error });
    }
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {children}
      <ErrorCallout error={attempt.error} />
      <Button type="submit" variant="primary" isBusy={attempt.isBusy} className="mt-1">
        {submitLabel}
      </Button>
    </form>
  );
}
