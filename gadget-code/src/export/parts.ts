import type { Attachments } from "../attachments/attachments.ts";
import type { Blobs } from "../blobs/blobs.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Drones } from "../drones/drones.ts";
import type { Projects } from "../projects/projects.ts";
import type { IServices } from "../services.ts";
import type { TurnLog } from "../turns/turn-log.ts";

export interface IExportParts extends Pick<IServices, "connection" | "accounts" | "providers"> {
  sessions: ChatSessions;
  projects: Projects;
  drones: Drones;
  requests: DroneRequests;
  checkouts: Checkouts;
  attachments: Attachments;
  log: TurnLog;
  blobs: Blobs;
}
