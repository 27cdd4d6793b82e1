import type { IProject } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { useServices } from "../service/services.ts";
import { TextField } from "../ui/fields.tsx";

/** Suggestions rather than a fixed list, so that a branch can be typed while the list is slow, long or failing. */
export function BranchField({
  project,
  branch,
  onChange,
}: {
  project: IProject;
  branch: string;
  onChange(branch: string): void;
}): ReactNode {
  const { api } = useServices();
  const listId = useId();
  const { data, error } = useQuery({
    queryKey: ["branches", project._id],
    queryFn: () => api.listBranches({ id: project._id }),
    retry: false,
    gcTime: 0,
  });
  return (
    <>
      <TextField
        label="Base branch"
        hint={error && <span className="text-warn">The branches could not be listed. {error.message}</span>}
        list={listId}
        placeholder={data ? `${data.defaultBranch} (default)` : "The default branch"}
        value={branch}
        onChange={onChange}
      />
      <datalist id={listId}>
        {data?.branches.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
}
