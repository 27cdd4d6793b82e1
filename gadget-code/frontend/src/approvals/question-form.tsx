import { type MouseEvent, type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import type { IAnswering, IChoice } from "./answer-form.tsx";

export function QuestionForm({ options, pending, onAnswer }: IAnswering & { options: string[] }): ReactNode {
  const [text, setText] = useState("");
  const ownAnswer = text.trim();

  function buttonFor(choice: IChoice): { isBusy: boolean; onClick(event: MouseEvent): void } {
    return {
      isBusy: pending?.decision === choice.decision && pending.reason === choice.reason,
      onClick: (event) => onAnswer(choice, event),
    };
  }

  return (
    <>
      {options.length > 0 && (
        <div className="flex flex-wrap gap-2 max-sm:flex-col">
          {[...new Set(options)].map((option) => (
            <Button
              key={option}
              className="h-auto! min-h-8 max-w-full whitespace-normal! py-1 max-sm:min-h-10"
              {...buttonFor({ decision: "allow", reason: option })}
            >
              <span className="wrap-anywhere text-left">{option}</span>
            </Button>
          ))}
        </div>
      )}
      {/* Enter in the field clicks Answer. */}
      <form className="flex flex-wrap gap-2 max-sm:*:grow">
        <input
          aria-label="Your answer"
          placeholder={options.length > 0 ? "Or write your own answer" : "Your answer"}
          autoComplete="off"
          className="control min-w-0 sm:flex-1"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button
          type="submit"
          variant="primary"
          disabled={!ownAnswer}
          {...buttonFor({ decision: "allow", reason: ownAnswer })}
        >
          Answer
        </Button>
        <Button variant="quiet" {...buttonFor({ decision: "deny" })}>
          You decide
        </Button>
      </form>
    </>
  );
}
