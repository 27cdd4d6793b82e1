import type { Connection } from "mongoose";
import { channelModel, titleOf } from "../channels/channel-model.ts";
import { projectModel } from "../projects/project-model.ts";
import type { IStoredVariable } from "../projects/variables.ts";
import { providerModel } from "../providers/provider-model.ts";
import { scheduleModel } from "../schedules/schedule-model.ts";
import { type ISecrets, secretsFrom } from "../secrets.ts";

export const HOW_TO_REENTER =
  "enter each again: a key with `provider key`, a bot's tokens with `channel add`, a git token or a variable in its project's settings, and a webhook's secret by replacing it";

/** Names what the secret should decrypt and does not. Projects are only counted, since they are their owners' alone. */
export async function findUnreadableKeys(connection: Connection, secret: string | undefined): Promise<string[]> {
  const secrets = secret === undefined ? undefined : secretsFrom(secret);
  const [providers, projects, schedules, channels] = await Promise.all([
    providerModel(connection).collection.find().project({ name: 1, apiKey: 1 }).toArray(),
    projectModel(connection).collection.find().project({ gitToken: 1, variables: 1 }).toArray(),
    scheduleModel(connection).collection.find().project({ trigger: 1 }).toArray(),
    channelModel(connection).find().lean(),
  ]);
  const isLocked = (text: string | undefined): boolean => !!text && !canDecrypt(secrets, text);
  const hooks = schedules.filter(({ trigger }) => isLocked(trigger.encryptedSecret)).length;
  const tokens = projects.filter(({ gitToken }) => isLocked(gitToken)).length;
  const withVariables = projects.filter(({ variables = [] }) =>
    variables.some(({ encrypted }: IStoredVariable) => isLocked(encrypted)),
  ).length;
  return [
    ...providers.filter(({ apiKey }) => isLocked(apiKey)).map(({ name }) => `the key of ${name}`),
    ...channels.filter((one) => isLocked(one.encryptedToken)).map((one) => `the tokens of ${titleOf(one)}`),
    ...(tokens > 0 ? [tokens === 1 ? "the git token of 1 project" : `the git tokens of ${tokens} projects`] : []),
    ...(withVariables > 0 ? [`the variables of ${withVariables} ${withVariables === 1 ? "project" : "projects"}`] : []),
    ...(hooks > 0 ? [hooks === 1 ? "the secret of 1 webhook" : `the secrets of ${hooks} webhooks`] : []),
  ];
}

function canDecrypt(secrets: ISecrets | undefined, text: string): boolean {
  try {
    return secrets?.decrypt(text) !== undefined;
  } catch {
    return false;
  }
}
