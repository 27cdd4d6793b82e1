import type { IRoute } from "./route.ts";

export const actionRoutes = {} as const satisfies Record<string, IRoute>;
