import { hasCode, messageOf } from "@gadget/api";
import { CircleAlert, type LucideIcon, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Spinner } from "./button.tsx";

interface IEmptyStateProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: IEmptyStateProps): ReactNode {
  return (
    <div className="flex flex-1 flex-col items-center justify-center px-6 py-8 text-center">
      <div className="mb-3 flex size-9 shrink-0 items-center justify-center rounded-lg border bg-raised text-ink-faint">
        <Icon className="size-4" />
      </div>
      <p className="font-medium">{title}</p>
      <p className="wrap-anywhere mt-1 max-w-88 text-balance text-ink-faint">{children}</p>
      {action && <div className="mt-4">{action}</div>}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div role="status" className="flex flex-1 animate-appear-late items-center justify-center gap-2 p-8 text-ink-faint">
      <Spinner /> Loading…
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry(): unknown }): ReactNode {
  const isOffline = hasCode(error, "unavailable");
  return (
    <EmptyState
      icon={isOffline ? WifiOff : CircleAlert}
      title={isOffline ? "No connection" : "This could not be loaded"}
      action={<Button onClick={() => onRetry()}>Try again</Button>}
    >
      {messageOf(error)}
    </EmptyState>
  );
}

interface ILoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** Data that was loaded once stays on screen when a later fetch fails. */
export function Loaded<Data>({ query, children }: ILoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />;
}
