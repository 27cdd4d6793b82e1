import { FACT_LIMITS, type IFact } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { TextAreaField } from "../ui/fields.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";

const TITLE_CHARACTERS = 80;

interface IFactDialogProps {
  fact: IFact;
  onClose(): void;
}

export function EditFactDialog({ fact, onClose }: IFactDialogProps): ReactNode {
  const { api } = useServices();
  const [text, setText] = useState(fact.text);
  return (
    <FormDialog
      title="Edit fact"
      submitLabel="Save"
      canSubmit={text.trim() !== "" && text !== fact.text}
      onSubmit={() => api.updateFact({ id: fact._id, body: { text } })}
      onClose={onClose}
    >
      <TextAreaField
        label="Fact"
        hint={`${text.length} of ${FACT_LIMITS.characters} characters`}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}

export function ForgetFactDialog({ fact: { _id: id, text }, onClose }: IFactDialogProps): ReactNode {
  const { api } = useServices();
  const name = text.length > TITLE_CHARACTERS ? `${text.slice(0, TITLE_CHARACTERS).toWellFormed()}…` : text;
  return (
    <RemovalDialog verb="Forget" name={name} remove={() => api.deleteFact({ id })} onClose={onClose}>
      New chat sessions will not get it. Those that have it are told, with their next prompt, that it no longer holds.
    </RemovalDialog>
  );
}
