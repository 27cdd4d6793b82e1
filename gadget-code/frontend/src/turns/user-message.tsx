import type { IAttachment } from "@gadget/api";
import { Paperclip } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { attachmentUrl } from "../service/addresses.ts";
import { countOf } from "../ui/format.ts";

const FOLDED_PROMPT_CHARACTERS = 1500;
const FENCED_CODE = /^```\w*\n((?:(?!```).*\n)+)```$\n?/m;

interface IUserMessageProps {
  sessionId: string;
  text: string;
  attachments?: IAttachment[];
}

export const UserMessage = memo(function UserMessage({
  sessionId,
  text,
  attachments = [],
}: IUserMessageProps): ReactNode {
  const [isUnfolded, setIsUnfolded] = useState(false);
  const isWhole = isUnfolded || text.length <= FOLDED_PROMPT_CHARACTERS;
  return (
    <div className="ml-auto flex w-fit max-w-[85%] flex-col items-end gap-1.5">
      {attachments.length > 0 && (
        <ul aria-label="Attachments" className="flex max-w-full flex-wrap items-end justify-end gap-1.5">
          {attachments.map((attachment, index) => (
            <li key={index} className="min-w-0">
              <Attachment sessionId={sessionId} {...attachment} />
            </li>
          ))}
        </ul>
      )}
      <div className="wrap-anywhere whitespace-pre-wrap rounded-xl rounded-br-sm bg-brand px-3.5 py-2 text-base text-on-brand selection:bg-on-brand/30">
        <Words text={isWhole ? text.trim() : `${text.slice(0, FOLDED_PROMPT_CHARACTERS / 2)}…`} />
        {!isWhole && (
          <button
            type="button"
            aria-expanded={false}
            className="mt-1 block text-xs underline"
            onClick={() => setIsUnfolded(true)}
          >
            Show all {countOf(text.length, "character")}
          </button>
        )}
      </div>
    </div>
  );
});

/** A prompt is shown as typed, but for fenced code, such as review comments quote. */
function Words({ text }: { text: string }): ReactNode {
  return text.split(FENCED_CODE).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="my-1 block rounded-md bg-scrim/40 px-2 py-1 font-mono text-xs leading-5">
        {part}
      </code>
    ),
  );
}

function Attachment({ sessionId, hash, name, imageType }: IAttachment & { sessionId: string }): ReactNode {
  const [isBroken, setIsBroken] = useState(false);
  const url = attachmentUrl(sessionId, hash);
  const frame = "flex overflow-hidden rounded-lg border border-line-strong bg-raised hover:border-ink-faint";
  if (imageType && !isBroken) {
    return (
      <a href={url} target="_blank" rel="noreferrer" title={name} className={frame}>
        {/* Of a fixed size, so that nothing moves when it arrives. */}
        <img src={url} alt={name} loading="lazy" className="h-20 w-28 object-cover" onError={() => setIsBroken(true)} />
      </a>
    );
  }
  return (
    <a href={url} download={name} title={name} className={`${frame} h-7 max-w-64 items-center gap-1.5 px-2`}>
      <Paperclip className="text-ink-faint" />
      <span className="truncate">{name}</span>
    </a>
  );
}
