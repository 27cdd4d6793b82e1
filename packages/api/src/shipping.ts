import type { IRoute } from "./route.ts";

export const shippingRoutes = {} as const satisfies Record<string, IRoute>;
