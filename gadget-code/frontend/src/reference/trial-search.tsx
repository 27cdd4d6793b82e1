import { type IReferenceHit, REFERENCE_LIMITS } from "@gadget/api";
import { FileCode, FileText, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { chatSessionPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { Badge } from "../ui/marks.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";
import { useFileIndex, useHits } from "./queries.ts";

const LINES_SHOWN = 5;

export function TrialSearch({ projectId }: { projectId: string }): ReactNode {
  const { queryClient } = useServices();
  const [address, setAddress] = useSearchParams();
  const asked = address.get("q")?.trim() ?? "";
  return (
    <Section title="Try a search" lead="Finds what the agent would, in documents and project files.">
      <search>
        <form
          className="flex gap-2 p-3"
          onSubmit={(event) => {
            event.preventDefault();
            const q = String(new FormData(event.currentTarget).get("q")).trim();
            if (q === asked) void queryClient.invalidateQueries({ queryKey: ["reference", projectId, "hits"] });
            else setAddress(q ? { q } : {}, { replace: true });
          }}
        >
          <input
            name="q"
            type="search"
            aria-label="Search the reference"
            placeholder="A few words, or a question"
            autoComplete="off"
            maxLength={REFERENCE_LIMITS.queryCharacters}
            defaultValue={asked}
            className="control [&::-webkit-search-cancel-button]:hidden"
          />
          <Button type="submit" icon={Search}>
            Search
          </Button>
        </form>
      </search>
      {asked && <Hits projectId={projectId} asked={asked} />}
    </Section>
  );
}

function Hits({ projectId, asked }: { projectId: string; asked: string }): ReactNode {
  const query = useHits(projectId, asked);
  const session = useFileIndex(projectId).data?.session;
  return (
    <div className="flex flex-col border-t" aria-busy={query.isFetching}>
      <Loaded query={query}>
        {(hits) =>
          hits.length === 0 ? (
            <p role="status" className="px-4 py-3 text-ink-faint">
              Nothing was found. Try other words.
            </p>
          ) : (
            <ol aria-label="Hits" className="divide-y">
              {hits.map((hit) => (
                <Hit
                  key={`${asked} ${JSON.stringify(hit)}`}
                  hit={hit}
                  asked={asked}
                  sessionPath={session && chatSessionPath(projectId, session)}
                />
              ))}
            </ol>
          )
        }
      </Loaded>
    </div>
  );
}

function Hit({
  hit,
  asked,
  sessionPath,
}: {
  hit: IReferenceHit;
  asked: string;
  sessionPath?: string | null;
}): ReactNode {
  const { kind, path, page } = hit;
  const [isWhole, setIsWhole] = useState(false);
  const lines = hit.text.split("\n");
  const start = isWhole ? 0 : startOfExcerpt(lines, asked);
  const line = hit.line + start;
  const Icon = kind === "file" ? FileCode : FileText;
  const place = `${path}:${line}`;
  return (
    <li className="px-4 py-2.5">
      <div className="flex min-h-6 items-center gap-2">
        <Icon className="text-ink-faint" />
        <span className="wrap-anywhere min-w-0 font-medium font-mono text-xs">
          {kind === "file" && sessionPath ? (
            <Link
              to={`${sessionPath}?${new URLSearchParams({ panel: "files", path, line: String(line) })}`}
              className="text-brand-ink hover:underline"
            >
              {place}
            </Link>
          ) : (
            place
          )}
        </span>
        {page && <Badge>Page {page}</Badge>}
        {lines.length > LINES_SHOWN && (
          <Button variant="quiet" size="small" className="-mr-2 ml-auto" onClick={() => setIsWhole(!isWhole)}>
            {isWhole ? "Show less" : `Show ${lines.length} lines`}
          </Button>
        )}
      </div>
      <pre className="wrap-anywhere mt-1 whitespace-pre-wrap font-mono text-ink-soft text-xs">
        {(isWhole ? lines : lines.slice(start, start + LINES_SHOWN)).join("\n")}
      </pre>
    </li>
  );
}

/** Just above the line with the most of the words. */
function startOfExcerpt(lines: string[], asked: string): number {
  const words = asked.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const scores = lines.map((line) => words.filter((word) => line.toLowerCase().includes(word)).length);
  return Math.max(0, Math.min(scores.indexOf(Math.max(...scores)) - 1, lines.length - LINES_SHOWN));
}
