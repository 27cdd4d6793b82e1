export const sessionTreeRequests = {} as const;
