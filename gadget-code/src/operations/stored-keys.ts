import type { Connection } from "mongoose";
import { channelModel, titleOf } from "../channels/channel-model.ts";
import { projectModel } from "../projects/project-model.ts";
import type { IStoredVariable } from "../projects/variables.ts";
import { providerModel } from "../providers/provider-model.ts";
import { scheduleModel } from "../schedules/schedule-model.ts";
import { type ISecrets, secretsFrom } from "../secrets.ts";

export const HOW_TO_REENTER =
  "enter each again: a key with `provider key`, a bot's tokens with `channel add`, a git token or a variable in its project's settings, and a webhook's secret by replacing it";

const FILLED = { $type: "string", $ne: "" } as const;

/** Names what the secret should decrypt and does not. Projects are only counted, since they are their owners' alone. */
export async function findUnreadableKeys(connection: Connection, secret: string | undefined): Promise<string[]> {
  const secrets = secret === undefined ? undefined : secretsFrom(secret);
  const [providers, projects, webhooks, channels] = await Promise.all([
    providerModel(connection).collection.find({ apiKey: FILLED }).toArray(),
    projectModel(connection)
      .collection.find({ $or: [{ gitToken: FILLED }, { "variables.encrypted": FILLED }] })
      .toArray(),
    scheduleModel(connection).collection.find({ "trigger.encryptedSecret": FILLED }).toArray(),
    channelModel(connection).find().lean(),
  ]);
  const hooks = webhooks.filter(({ trigger }) => !canDecrypt(secrets, trigger.encryptedSecret)).length;
  const tokens = projects.filter(({ gitToken }) => gitToken && !canDecrypt(secrets, gitToken)).length;
  const withVariables = projects.filter(({ variables = [] }) =>
    variables.some(({ encrypted }: IStoredVariable) => !canDecrypt(secrets, encrypted)),
  ).length;
  return [
    ...providers.filter(({ apiKey }) => !canDecrypt(secrets, apiKey)).map(({ name }) => `the key of ${name}`),
    ...channels.filter((one) => !canDecrypt(secrets, one.encryptedToken)).map((one) => `the tokens of ${titleOf(one)}`),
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
