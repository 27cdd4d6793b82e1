import type { Connection } from "mongoose";
import type { Logger } from "pino";
import type { Accounts } from "../../accounts/accounts.ts";
import type { ChatSessions } from "../../chat-sessions/chat-sessions.ts";
import type { Drones } from "../../drones/drones.ts";
import type { Projects } from "../../projects/projects.ts";
import type { TurnLog } from "../../turns/turn-log.ts";
import type { Turns } from "../../turns/turns.ts";

export interface IDeliveryParts {
  connection: Connection;
  accounts: Accounts;
  projects: Projects;
  sessions: ChatSessions;
  turns: Turns;
  log: TurnLog;
  drones: Drones;
  logger: Logger;
  /** Where links lead. */
  serverUrl: string;
}
