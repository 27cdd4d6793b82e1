import type { Connection } from "mongoose";
import type { Logger } from "pino";
import { Accounts } from "./accounts/accounts.ts";
import { RequestRates } from "./accounts/rates.ts";
import { SignInAttempts } from "./accounts/sign-in-attempts.ts";
import { AuditLog } from "./audit/audit-log.ts";
import type { IConfig } from "./config.ts";
import { Providers } from "./providers/providers.ts";
import type { ISecrets } from "./secrets.ts";
import { Budgets } from "./usage/budgets.ts";
import { Ledger } from "./usage/ledger.ts";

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
  ledger: Ledger;
  budgets: Budgets;
}

export function createServices(basics: Pick<IServices, "config" | "logger" | "secrets" | "connection">): IServices {
  const { config, logger, secrets, connection } = basics;
  const accounts = new Accounts(connection, secrets);
  const ledger = new Ledger(connection, logger);
  return {
    ...basics,
    accounts,
    signInAttempts: new SignInAttempts(connection, config.limits.signInAttempts),
    requestRates: new RequestRates(config.limits.requestsPerSecond),
    audit: new AuditLog(connection, logger),
    providers: new Providers(connection, secrets),
    ledger,
    budgets: new Budgets(accounts, ledger),
  };
}
