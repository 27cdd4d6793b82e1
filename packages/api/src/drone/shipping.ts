export const shippingRequests = {} as const;
