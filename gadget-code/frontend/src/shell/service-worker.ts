/** A browser offers none in an insecure context, and refuses one behind a certificate warning. The IDE needs none. */
export function registerServiceWorker(): void {
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}
