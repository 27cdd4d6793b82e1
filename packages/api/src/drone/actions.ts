export const actionRequests = {} as const;
