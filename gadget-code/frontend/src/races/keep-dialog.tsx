import { entrantLetter, type IEntrant, type IRace } from "@gadget/api";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { chatSessionPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { FormDialog } from "../ui/dialog.tsx";

interface IKeepDialogProps {
  race: IRace;
  entrant: IEntrant;
  index: number;
  onClose(): void;
}

export function KeepDialog({ race, entrant, index, onClose }: IKeepDialogProps): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  async function keep(): Promise<void> {
    await api.keepEntrant({ id: race._id, body: { sessionId: entrant.session } });
    navigate(chatSessionPath(race.project, entrant.session));
  }
  return (
    <FormDialog
      title={`Keep ${entrantLetter(index)}, ${entrant.llm}?`}
      submitLabel="Keep"
      onSubmit={keep}
      onClose={onClose}
    >
      <p className="text-ink-soft">
        Every other entrant is stopped and archived. Their transcripts and scores stay. Changes of theirs that were not
        shipped are lost.
      </p>
    </FormDialog>
  );
}
