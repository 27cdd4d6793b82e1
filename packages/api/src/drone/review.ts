export const reviewRequests = {} as const;
