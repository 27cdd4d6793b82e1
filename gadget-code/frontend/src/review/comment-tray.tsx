import { ChevronDown, ChevronUp, Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { useServiceInfo } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { Button } from "../ui/button.tsx";
import { countOf, wholeNumber } from "../ui/format.ts";
import { inReadingOrder, wordingOf } from "./comment.ts";
import { CommentCard } from "./comment-card.tsx";
import { useComments } from "./comments.ts";
import { reviewPrompt } from "./review-prompt.ts";

/** Holds every unsent comment, whatever has become of its file. */
export function CommentTray({ sessionId }: { sessionId: string }): ReactNode {
  const { outbox } = useServices();
  const limit = useServiceInfo().data?.promptCharacters;
  const comments = useComments(sessionId);
  const all = useStore(comments.all);
  const [isOpen, setIsOpen] = useState(false);
  const written = all.filter((comment) => wordingOf(comment) !== "");
  if (written.length === 0) return null;

  function send(): void {
    const prompt = reviewPrompt(written);
    if (limit && prompt.length > limit) {
      const sizes = `${countOf(prompt.length, "character")}, and a prompt's limit is ${wholeNumber(limit)}`;
      toast.error(`With their code, the comments have ${sizes}. Shorten or remove some.`);
      return;
    }
    outbox.add(sessionId, prompt);
    comments.remove(all);
    setIsOpen(false);
    toast(`${countOf(written.length, "comment")} went to the chat as one prompt.`);
  }

  return (
    <section aria-label="Unsent comments" tabIndex={-1} className="flex max-h-3/5 shrink-0 flex-col border-t outline-0">
      <div className="flex h-12 shrink-0 items-center justify-between gap-2 pr-3 pl-1.5 max-sm:h-14">
        <Button
          variant="quiet"
          icon={isOpen ? ChevronDown : ChevronUp}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {countOf(written.length, "unsent comment")}
        </Button>
        <Button variant="primary" icon={Send} onClick={send}>
          Send to agent
        </Button>
      </div>
      {isOpen && (
        <div className="overflow-y-auto border-t p-1">
          {inReadingOrder(written).map((comment) => (
            <CommentCard key={comment.id} comments={comments} comment={comment} isInTray />
          ))}
        </div>
      )}
    </section>
  );
}
