import type { IRoute } from "./route.ts";

export const fileRoutes = {} as const satisfies Record<string, IRoute>;
