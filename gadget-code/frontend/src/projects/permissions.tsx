import {
  commandPrefixSchema,
  hostPatternSchema,
  type IProject,
  type NetworkPolicy,
  networkPolicySchema,
} from "@gadget/api";
import type { ReactNode } from "react";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { ChoiceField } from "../ui/fields.tsx";
import { Section } from "../ui/section.tsx";
import { useTitle } from "../ui/use-title.ts";
import { GitToken, takesGitToken } from "./git-token.tsx";
import { PermissionList } from "./permission-list.tsx";

const POLICIES: Record<NetworkPolicy, { label: string; meaning: string }> = {
  ask: {
    label: "Ask",
    meaning: "Package registries are open, any other host asks once, and private addresses are closed unless listed.",
  },
  none: { label: "None", meaning: "Commands reach no host at all, so installs fail too." },
  host: {
    label: "Host",
    meaning:
      "Commands reach all that the drone's machine can, private addresses too. Only on your own drones; a shared one uses Ask.",
  },
};
const CHOICES = networkPolicySchema.options.map((value) => ({ value, label: POLICIES[value].label }));
const HOSTS = { schema: hostPatternSchema, separator: /[\s,]+/ };

export function Permissions({ project }: { project: IProject }): ReactNode {
  const { api, queryClient } = useServices();
  const update = useAction(async (network: NetworkPolicy) => {
    await api.updateProject({ id: project._id, body: { network } });
    await queryClient.invalidateQueries({ queryKey: ["projects"] });
  });
  useTitle("Permissions");
  const network = update.isPending ? update.variables : project.network;
  return (
    <>
      <Section title="Commands" lead="What the agent's commands may do without asking, in every chat session.">
        <div className="divide-y">
          <div className="p-4">
            <ChoiceField
              label="Network"
              hint={POLICIES[network].meaning}
              choices={CHOICES}
              value={network}
              onChange={update.mutate}
            />
          </div>
          {network !== "none" && (
            <>
              <PermissionList
                project={project}
                name="listedHosts"
                label="Listed hosts"
                hint="Open without asking. On your own drones, even at a private address."
                example="*.example.com or 10.0.0.5:8080"
                {...HOSTS}
              />
              <PermissionList
                project={project}
                name="approvedHosts"
                label="Approved hosts"
                hint="“Always allow” adds to these. They never open a private address."
                example="api.example.com"
                {...HOSTS}
              />
            </>
          )}
          <PermissionList
            project={project}
            name="allowedCommands"
            label="Allowed commands"
            hint="A command that starts with these words does not ask."
            example="npm test"
            schema={commandPrefixSchema}
          />
        </div>
      </Section>
      {(project.hasGitToken || takesGitToken(project.gitUrl)) && <GitToken project={project} />}
    </>
  );
}
