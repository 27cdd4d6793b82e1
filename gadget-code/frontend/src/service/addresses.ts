import { routes, urlOf } from "@gadget/api";

const base = new URL(document.baseURI);

/** The path prefix that the service is published under, with no trailing slash. */
export const BASE_PATH = base.pathname.replace(/\/$/, "");
export const ORIGIN = base.origin;

export function projectPath(projectId: string): string {
  return `/projects/${projectId}`;
}

export function chatSessionPath(projectId: string, sessionId: string): string {
  return `${projectPath(projectId)}/chat-session/${sessionId}`;
}

export function racesPath(projectId: string): string {
  return `${projectPath(projectId)}/races`;
}

export function racePath(projectId: string, raceId: string): string {
  return `${racesPath(projectId)}/${raceId}`;
}

export function schedulesPath(projectId: string, scheduleId?: string): string {
  return `${projectPath(projectId)}/schedules${scheduleId ? `/${scheduleId}` : ""}`;
}

export function permissionsPath(projectId: string): string {
  return `${projectPath(projectId)}/permissions`;
}

/** With no project, the facts that hold in all. */
export function memoryPath(projectId?: string): string {
  return `${projectId ? projectPath(projectId) : "/settings"}/memory`;
}

export function attachmentUrl(sessionId: string, hash: string): string {
  return urlOf(BASE_PATH, routes.readAttachment, { id: sessionId, query: { hash } });
}

/** A copy of an address's search, without what takes the focus or moves the cursor each time that it is visited. */
export function lastingSearch(search: string | URLSearchParams): URLSearchParams {
  const lasting = new URLSearchParams(search);
  lasting.delete("find");
  lasting.delete("line");
  lasting.delete("turn");
  return lasting;
}
