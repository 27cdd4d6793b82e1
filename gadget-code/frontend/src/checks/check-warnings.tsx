import { CHECK_LIMITS, type ICheckResult } from "@gadget/api";
import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { VisibleText } from "../ui/visible-text.tsx";

/** Why a result may say less than it seems to. */
export function CheckWarnings({ result, className }: { result: ICheckResult; className?: string }): ReactNode {
  const { changedTests, alteredFiles } = result;
  return (
    <>
      {changedTests.length > 0 && (
        <Warning className={className}>
          This chat session changed tests, or files that the check uses: <Paths paths={changedTests} />
        </Warning>
      )}
      {alteredFiles && (
        <Warning className={className}>
          The result is stale, because files changed while the check ran: <Paths paths={alteredFiles} />. Add them to
          .gitignore, or stop what writes them.
        </Warning>
      )}
    </>
  );
}

function Warning({ className, children }: { className: string | undefined; children: ReactNode }): ReactNode {
  return (
    <p className={clsx("flex gap-2.5 text-ink-soft", className)}>
      <TriangleAlert className="mt-0.75 text-warn" />
      <span className="wrap-anywhere min-w-0">{children}</span>
    </p>
  );
}

function Paths({ paths }: { paths: string[] }): ReactNode {
  return (
    <>
      {[...new Set(paths)].map((path, index) => (
        <Fragment key={path}>
          {index > 0 && ", "}
          <span className="code text-ink">
            <VisibleText text={path} />
          </span>
        </Fragment>
      ))}
      {paths.length === CHECK_LIMITS.listedFiles && ", …"}
    </>
  );
}
