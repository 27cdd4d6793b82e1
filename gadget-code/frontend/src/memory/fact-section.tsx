import type { IFact } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import { Brain } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { chatSessionPath, memoryPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";
import { FactActions } from "./fact-actions.tsx";
import { useFacts } from "./queries.ts";

interface IScopeProps {
  /** Undefined for all projects. */
  projectId: string | undefined;
}

export function FactSection({ projectId }: IScopeProps): ReactNode {
  const lead = projectId ? (
    <>
      Each chat session in this project starts with these, and with{" "}
      <Link to={memoryPath()} className="underline hover:text-ink">
        your facts for all projects
      </Link>
      .
    </>
  ) : (
    "Each of your chat sessions starts with these, in every project, except on another person's drone."
  );
  return (
    <Section title="Facts" lead={lead}>
      <NewFactForm projectId={projectId} />
      <Loaded query={useFacts(projectId)}>
        {(facts) =>
          facts.length === 0 ? (
            <EmptyState icon={Brain} title="No facts yet">
              Add one above, or ask the agent to remember something.
            </EmptyState>
          ) : (
            <ul className="divide-y">
              {facts.map((fact) => (
                <FactRow key={fact._id} fact={fact} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

function NewFactForm({ projectId: id }: IScopeProps): ReactNode {
  const { api } = useServices();
  const [text, setText] = useState("");
  const add = useMutation({
    mutationFn: (body: { text: string }) => (id ? api.addProjectFact({ id, body }) : api.addUserFact({ body })),
    onSuccess: (_, sent) => setText((typed) => (typed === sent.text ? "" : typed)),
  });
  return (
    <form
      className="flex flex-col gap-2 border-b p-3"
      onSubmit={(event) => {
        event.preventDefault();
        add.mutate({ text });
      }}
    >
      <div className="flex gap-2">
        <input
          aria-label="New fact"
          placeholder={id ? "Such as: prices are whole cents" : "Such as: I prefer short answers"}
          autoComplete="off"
          className="control min-w-0"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" isBusy={add.isPending} disabled={text.trim() === ""}>
          Add
        </Button>
      </div>
      <ErrorCallout error={add.error} />
    </form>
  );
}

function FactRow({ fact }: { fact: IFact }): ReactNode {
  const { text, savedBy, savedAt, session } = fact;
  return (
    <li className="flex items-start gap-3 py-2.5 pr-3 pl-4">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p dir="auto">{text}</p>
        <p className="text-ink-faint text-xs">
          {savedBy === "person" ? "Saved by you" : "Saved by the agent"}
          {session && (
            <>
              {" in "}
              <Link to={chatSessionPath(session.project, session._id)} className="underline hover:text-ink">
                {session.name}
              </Link>
            </>
          )}
          {" · "}
          <TimeAgo time={savedAt} />
        </p>
      </div>
      <FactActions fact={fact} />
    </li>
  );
}
