import { type IProject, type IResource, resourceKey } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useServices } from "../service/services.ts";
import { Switch } from "../ui/switch.tsx";

export function ResourceRow({ resource, project }: { resource: IResource; project: IProject }): ReactNode {
  const { api, queryClient } = useServices();
  const { kind, name, description, path } = resource;
  const key = resourceKey(resource);
  const id = project._id;
  const turn = useMutation({
    // The whole list is written, so changes go one at a time, each on top of what is stored by then.
    scope: { id },
    async mutationFn(isOn: boolean) {
      const others = (await api.getProject({ id })).disabledResources.filter((other) => other !== key);
      await api.updateProject({ id, body: { disabledResources: isOn ? others : [...others, key] } });
      await queryClient.invalidateQueries({ queryKey: ["projects"] });
    },
  });
  const isOn = turn.isPending ? turn.variables : !project.disabledResources.includes(key);
  const title = kind === "prompt" ? `/${name}` : name;
  return (
    <li className="flex items-start gap-4 px-3 py-2">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className={clsx("font-medium", !isOn && "text-ink-faint")}>{title}</p>
        <p className={clsx("line-clamp-3 text-xs", isOn ? "text-ink-soft" : "text-ink-faint")} title={description}>
          {description}
        </p>
        {path !== name && <p className="mt-0.5 font-mono text-2xs text-ink-faint">{path}</p>}
        {turn.error && (
          <p role="alert" className="mt-1 text-bad text-xs">
            {turn.error.message}
          </p>
        )}
      </div>
      <Switch aria-label={title} isOn={isOn} onChange={turn.mutate} />
    </li>
  );
}
