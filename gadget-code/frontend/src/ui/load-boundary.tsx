import { messageOf } from "@gadget/api";
import { CircleAlert } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Button } from "./button.tsx";
import { EmptyState, Loading } from "./states.tsx";

/** Around code that is fetched on demand, which fails when the service is down or has been upgraded. */
export function LoadBoundary({ resetKey, children }: { resetKey: unknown; children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={Failure} resetKeys={[resetKey]}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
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
