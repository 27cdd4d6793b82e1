import { type FormEvent, type ReactNode, useState } from "react";
import { addressOf, type IPreviewAddress } from "./address.ts";

const FIELD = "h-full min-w-0 bg-transparent outline-0 placeholder:text-ink-faint max-sm:text-[1rem]";

interface IAddressFormProps {
  address: IPreviewAddress | undefined;
  onSubmit(address: IPreviewAddress): void;
}

/** A port and a path, drawn as one address bar. */
export function AddressForm({ address, onSubmit }: IAddressFormProps): ReactNode {
  const shown = { port: String(address?.port ?? ""), path: address?.path ?? "" };
  const [draft, setDraft] = useState<typeof shown>();
  const [isWrong, setIsWrong] = useState(false);
  const { port, path } = draft ?? shown;

  function change(fields: Partial<typeof shown>): void {
    setDraft({ port, path, ...fields });
    setIsWrong(false);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const typed = addressOf(port, path);
    setIsWrong(!typed);
    if (!typed) return;
    setDraft(undefined);
    onSubmit(typed);
  }

  const typing = { autoComplete: "off", autoCapitalize: "off", spellCheck: false, enterKeyHint: "go" } as const;
  return (
    <form
      aria-label="Address"
      onSubmit={submit}
      className="relative flex h-7 min-w-0 flex-1 items-center rounded-md border border-line-strong bg-canvas pl-2 font-mono text-xs outline-brand-ink -outline-offset-1 focus-within:outline-2 max-sm:h-9"
    >
      <span className="@max-xl:hidden text-ink-faint">localhost</span>
      <span className="text-ink-faint">:</span>
      <input
        {...typing}
        aria-label="Port"
        aria-invalid={isWrong}
        inputMode="numeric"
        placeholder="port"
        value={port}
        onChange={(event) => change({ port: event.target.value })}
        className={`${FIELD} w-[6ch] shrink-0`}
      />
      <input
        {...typing}
        aria-label="Path"
        placeholder="/"
        value={path}
        onChange={(event) => change({ path: event.target.value })}
        className={`${FIELD} w-0 flex-1 border-l px-2`}
      />
      <button type="submit" hidden />
      {isWrong && (
        <p
          role="alert"
          className="absolute top-full left-0 z-10 mt-1.5 rounded-md border border-bad/40 bg-raised px-2 py-1 font-sans text-bad shadow-float"
        >
          A port is a number from 1 to 65535.
        </p>
      )}
    </form>
  );
}
