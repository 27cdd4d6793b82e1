import { entrantLetter, hasCode, type IChatSession, type IEntrant, type IRace, type ITranscript } from "@gadget/api";
import clsx from "clsx";
import { MessageSquare, Trophy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { Markdown } from "../markdown/markdown.tsx";
import { useWatchedSession } from "../notifications/use-watched-session.ts";
import { useProviders } from "../providers/models.ts";
import { chatSessionPath } from "../service/addresses.ts";
import { useChatSession } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { SessionReader } from "../turns/session-reader.ts";
import { Button, buttonClass } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { countOf } from "../ui/format.ts";
import { Badge } from "../ui/marks.tsx";
import { ErrorState, Loading } from "../ui/states.tsx";
import { EntrantChanges } from "./entrant-changes.tsx";
import { EntrantFigures } from "./entrant-figures.tsx";
import { EntrantCheck, EntrantStatus } from "./entrant-status.tsx";
import { KeepDialog } from "./keep-dialog.tsx";

interface IEntrantProps {
  race: IRace;
  entrant: IEntrant;
  index: number;
}

/** Its five rows line up with those of the cards beside it. */
export function EntrantCard(props: IEntrantProps): ReactNode {
  const { race, entrant, index } = props;
  const query = useChatSession(entrant.session);
  const isDeleted = entrant.isDeleted || (entrant.turn !== undefined && hasCode(query.error, "not_found"));
  const session = isDeleted ? undefined : query.data;

  function body(): ReactNode {
    if (entrant.problem) return <Callout tone="error">It could not be started. {entrant.problem}</Callout>;
    if (isDeleted) return <Callout tone="info">Its chat session was deleted.</Callout>;
    return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />;
  }

  return (
    <article
      id={entrant.session}
      tabIndex={-1}
      aria-label={`Entrant ${entrantLetter(index)}`}
      className={clsx(
        "row-span-5 mb-4 scroll-mt-3 grid min-w-0 grid-cols-1 grid-rows-subgrid divide-y overflow-clip rounded-lg border",
        race.kept === entrant.session && "border-brand-ink",
      )}
    >
      <EntrantHeading {...props} session={session} />
      {session && entrant.turn ? (
        <EntrantWork entrant={entrant} session={session} turnId={entrant.turn} />
      ) : (
        <div className="row-span-4 p-3">{body()}</div>
      )}
    </article>
  );
}

function EntrantHeading({ race, entrant, index, session }: IEntrantProps & { session?: IChatSession }): ReactNode {
  const provider = useProviders().data?.find(({ _id }) => _id === entrant.provider);
  const [isKeeping, setIsKeeping] = useState(false);
  const check = entrant.result?.check;
  const isCleanPass = check?.status === "passed" && check.changedTests.length === 0;
  const canKeep =
    (race.status === "running" || race.status === "ended") && entrant.turn && session?.status === "active";
  return (
    <header className="@container flex items-center gap-1.5 bg-panel px-3 py-2.5">
      <h2 className="flex min-w-0 flex-1 items-center gap-2.5">
        <span className="flex size-7 shrink-0 items-center justify-center rounded-md bg-brand/15 font-semibold text-brand-ink">
          {entrantLetter(index)}
        </span>
        <span className="min-w-0">
          <span title={entrant.llm} className="block truncate font-medium">
            {entrant.llm}
          </span>
          <span className="block h-4 truncate text-ink-faint text-xs">{provider?.name}</span>
        </span>
      </h2>
      {race.kept === entrant.session && (
        <span className="flex items-center gap-1.5 px-1 font-medium text-brand-ink text-xs">
          <Trophy /> Kept
        </span>
      )}
      {session?.status === "archived" && <Badge>Archived</Badge>}
      {session && (
        <Link
          to={chatSessionPath(race.project, session._id)}
          title="Open its chat session"
          className={buttonClass("quiet", "small")}
        >
          <MessageSquare /> <span className="@max-sm:sr-only">Open</span>
        </Link>
      )}
      {canKeep && (
        <Button size="small" variant={isCleanPass ? "primary" : "plain"} onClick={() => setIsKeeping(true)}>
          Keep this one
        </Button>
      )}
      {isKeeping && <KeepDialog {...{ race, entrant, index }} onClose={() => setIsKeeping(false)} />}
    </header>
  );
}

interface IEntrantWorkProps {
  entrant: IEntrant;
  session: IChatSession;
  turnId: string;
}

function EntrantWork({ entrant, session, turnId }: IEntrantWorkProps): ReactNode {
  const { api, link, outbox } = useServices();
  const [reader] = useState(() => new SessionReader(api, session._id, undefined));
  useEffect(() => {
    reader.show(turnId);
    return reader.follow(link, outbox.lastAccepted);
  }, [reader, turnId, link, outbox]);
  useWatchedSession(session._id);
  const { turns, error } = useStore(reader.state);
  const turn = turns?.find(({ head }) => head._id === turnId);
  if (!turn) {
    return (
      <div className="row-span-4">
        {error ? <ErrorState error={error} onRetry={() => reader.refresh()} /> : <Loading />}
      </div>
    );
  }
  const laterTurns = session.stats.turnCount - 1;
  return (
    <>
      <div className="flex flex-col gap-2 p-3">
        <EntrantStatus {...turn} session={session} />
        <EntrantCheck {...turn} session={session} />
        {laterTurns > 0 && (
          <p className="text-ink-faint text-xs">
            This is its first turn. Its chat session has {countOf(laterTurns, "more turn")}.
          </p>
        )}
      </div>
      <EntrantFigures {...turn} entrant={entrant} session={session} />
      <Answer transcript={turn.transcript} />
      <EntrantChanges {...turn} session={session} />
    </>
  );
}

/** The newest thing that it has said, which in the end is its answer. */
function Answer({ transcript: { items, end } }: { transcript: ITranscript }): ReactNode {
  const said = items.flatMap((item) => (item.kind === "response" ? item : []));
  const step = said.at(-1)?.step;
  const text = said.flatMap((item) => (item.step === step ? item.text : [])).join("");
  return (
    <div className="p-3">
      <h3 className="caption mb-1">{end?.status === "finished" ? "Answer" : "Last said"}</h3>
      {text ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer is scrolled with the keyboard
        <div tabIndex={0} className="max-h-56 overflow-y-auto">
          <Markdown key={step} text={text} isStreaming={!end} />
        </div>
      ) : (
        <p className="text-ink-faint">{end ? "Nothing" : "Nothing yet"}</p>
      )}
    </div>
  );
}
