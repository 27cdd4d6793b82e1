import type { Connection } from "mongoose";
import type { Logger } from "pino";
import { Accounts } from "./accounts/accounts.ts";
import { RequestRates } from "./accounts/rates.ts";
import { SignInAttempts } from "./accounts/sign-in-attempts.ts";
import { AuditLog } from "./audit/audit-log.ts";
import type { IConfig } from "./config.ts";
import { Providers } from "./providers/providers.ts";
import type { ISecrets } from "./secrets.ts";

/** What the web service and the commands share. */
export interface IServices {
  config: IConfig;
  logger: Logger;
  secrets: ISecrets;
  connection: Connection;
  accounts: Accounts;
  signInAttempts: SignInAttempts;
  requestRates: RequestRates;
  audit: AuditLog;
  providers: Providers;
}

export function createServices(basics: Pick<IServices, "config" | "logger" | "secrets" | "connection">): IServices {
  const { config, logger, secrets, connection } = basics;
  return {
    ...basics,
    accounts: new Accounts(connection, secrets),
    signInAttempts: new SignInAttempts(connection, config.limits.signInAttempts),
    requestRates: new RequestRates(config.limits.requestsPerSecond),
    audit: new AuditLog(connection, logger),
    providers: new Providers(connection, secrets),
  };
}
