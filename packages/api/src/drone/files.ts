export const fileRequests = {} as const;
