import type { ReactNode } from "react";
import { Callout } from "../ui/callout.tsx";
import { Chips } from "../ui/chips.tsx";
import { CodeField } from "./code-field.tsx";

interface IVariableFieldsProps {
  names: string[];
  envText: string;
  onRemove(name: string): void;
  onType(envText: string): void;
}

export function VariableFields({ names, envText, onRemove, onType }: IVariableFieldsProps): ReactNode {
  return (
    <>
      <Callout tone="warning">
        Commands, terminals, actions and MCP servers get these. So the agent can read them, and so can the owner of a
        shared drone that you use.
      </Callout>
      <Chips label="Stored variables" names={names} onRemove={onRemove} />
      <CodeField
        label="Add or replace variables"
        hint="Paste a .env file, or type NAME=value. Values are stored encrypted, and never shown again. PORT has no effect: each checkout has its own."
        placeholder={"DATABASE_URL=postgres://localhost/app\nAPI_KEY=…"}
        rows={6}
        value={envText}
        onChange={onType}
      />
    </>
  );
}
