import type { IAction } from "@gadget/api";

const WHOLE_ADDRESS = /^(?:https?:\/\/)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d+)(.*)$/i;
const LAST_PORT = 65_535;

export interface IPreviewAddress {
  port: number;
  path: string;
}

/** Either field may hold the whole address that a server printed. */
export function addressOf(typedPort: string, typedPath: string): IPreviewAddress | undefined {
  const whole = [typedPath, typedPort].map((typed) => WHOLE_ADDRESS.exec(typed.trim())).find(Boolean);
  const port = Number(whole?.[1] ?? /^:?(\d+)$/.exec(typedPort.trim())?.[1]);
  const path = whole?.[2] ?? typedPath.trim();
  return port > 0 && port <= LAST_PORT ? { port, path: path.startsWith("/") ? path : `/${path}` } : undefined;
}

export function addressOfService({ port, url }: IAction): IPreviewAddress | undefined {
  if (!port) return undefined;
  const { pathname, search } = new URL(url ?? "http://localhost");
  return { port, path: `${pathname}${search}` };
}
