import { allowLabelOf, type IApprovalAnswer, type IApprovalRequest } from "@gadget/api";
import { Fragment, type MouseEvent, type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";

type Decision = IApprovalAnswer["decision"];

export type IChoice = Omit<IApprovalAnswer, "requestSeq">;

export interface IAnswering {
  pending: IChoice | undefined;
  onAnswer(choice: IChoice, click: MouseEvent): void;
}

export function AnswerForm({ request, pending, onAnswer }: IAnswering & { request: IApprovalRequest }): ReactNode {
  const [reason, setReason] = useState("");
  const always = alwaysLabelOf(request);

  function buttonFor(decision: Decision): { isBusy: boolean; onClick(event: MouseEvent): void } {
    return {
      isBusy: pending?.decision === decision,
      onClick: (event) => onAnswer({ decision, reason: (decision === "deny" && reason.trim()) || undefined }, event),
    };
  }

  if (request.kind === "setup" || request.kind === "check") {
    return (
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <Button variant="primary" {...buttonFor("allow")}>
          {allowLabelOf(request)}
        </Button>
        <Button {...buttonFor("deny")}>Continue without it</Button>
      </div>
    );
  }
  return (
    <div className="flex flex-wrap gap-2 max-sm:*:grow">
      <Button variant="primary" {...buttonFor("allow")}>
        {allowLabelOf(request)}
      </Button>
      {always && (
        <Button className="h-auto! min-h-8 max-w-full whitespace-normal! py-1 max-sm:min-h-10" {...buttonFor("always")}>
          <span className="wrap-anywhere text-left">{always}</span>
        </Button>
      )}
      {/* Enter in the field clicks the form's one button. */}
      <form className="flex basis-full gap-2 sm:ml-auto sm:basis-68">
        <input
          aria-label="Reason to deny (optional)"
          placeholder="Reason to deny (optional)"
          autoComplete="off"
          maxLength={2000}
          className="control min-w-0"
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
        <Button type="submit" variant="danger" {...buttonFor("deny")}>
          Deny
        </Button>
      </form>
    </div>
  );
}

function alwaysLabelOf(request: IApprovalRequest): ReactNode {
  if (request.kind === "host") return "Always allow for this project";
  if (request.kind !== "command" || request.prefixes.length === 0) return undefined;
  return (
    <>
      Always allow
      {request.prefixes.map((prefix, index) => (
        <Fragment key={prefix}>
          {index > 0 ? ", " : " "}
          <code className="code rounded-sm bg-hover px-1 py-px">{prefix}</code>
        </Fragment>
      ))}
    </>
  );
}
