import { messageOf } from "@gadget/api";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Button } from "./button.tsx";
import { EmptyState } from "./states.tsx";

/** A view that throws leaves the rest of the page working. It is tried again when `resetKey` changes. */
export function CrashBoundary({ resetKey, children }: { resetKey: unknown; children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={Failure} resetKeys={[resetKey]}>
      {children}
    </ErrorBoundary>
  );
}

function Failure({ error }: FallbackProps): ReactNode {
  return (
    <EmptyState
      icon={CircleAlert}
      title="This could not be shown"
      action={<Button onClick={() => location.reload()}>Reload</Button>}
    >
      Reloading loses nothing that you typed. ({messageOf(error)})
    </EmptyState>
  );
}
