import type { Connection } from "mongoose";
import type { Logger } from "pino";
import type { Accounts } from "./accounts/accounts.ts";
import type { IConfig } from "./config.ts";
import type { Providers } from "./providers/providers.ts";
import type { ISecrets } from "./secrets.ts";

/** What the web service and the commands share. */
export interface IServices {
  config: IConfig;
  logger: Logger;
  secrets: ISecrets;
  connection: Connection;
  accounts: Accounts;
  providers: Providers;
}
