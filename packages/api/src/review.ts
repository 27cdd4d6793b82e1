import type { IRoute } from "./route.ts";

export const reviewRoutes = {} as const satisfies Record<string, IRoute>;
