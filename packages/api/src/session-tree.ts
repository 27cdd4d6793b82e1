import type { IRoute } from "./route.ts";

export const sessionTreeRoutes = {} as const satisfies Record<string, IRoute>;
