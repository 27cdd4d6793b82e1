import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { buttonClass } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";

export function PageNotFound(): ReactNode {
  useTitle("Not found");
  return <NotFound thing="page" />;
}

export function NotFound({ thing }: { thing: string }): ReactNode {
  return (
    <EmptyState
      icon={Compass}
      title={`There is no such ${thing}`}
      action={
        <Link to="/" className={buttonClass()}>
          Go to Home
        </Link>
      }
    >
      The address may be mistyped, or what it named may have been deleted.
    </EmptyState>
  );
}
