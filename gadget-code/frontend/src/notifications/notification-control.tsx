import { Bell, BellOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { type NotificationState, notificationStateOf, switchNotifications } from "./permission.ts";

const EXPLANATIONS: Record<NotificationState, string> = {
  insecure:
    "Browsers allow notifications only over HTTPS or on localhost, and this page is on plain HTTP. The tab's title still shows when a turn waits for you.",
  unsupported: "This browser shows no notifications. On an iPhone or iPad, add Gadget Code to the Home Screen first.",
  blocked: "Notifications are blocked for this site. Allow them in the site's settings, beside the address bar.",
  off: "Be told when a turn needs you or ends while you are looking elsewhere.",
  on: "You are told when a turn needs you or ends, as long as Gadget Code is open in a tab.",
};

export function NotificationControl(): ReactNode {
  const { storage } = useServices();
  const [state, setState] = useState(() => notificationStateOf(storage));
  useEffect(() => {
    // The person may be back from the browser's settings.
    const refresh = (): void => setState(notificationStateOf(storage));
    window.addEventListener("focus", refresh);
    return () => window.removeEventListener("focus", refresh);
  }, [storage]);

  async function toggle(): Promise<void> {
    await switchNotifications(storage, state === "off");
    setState(notificationStateOf(storage));
  }

  return (
    <div className="flex items-center justify-between gap-x-4 gap-y-3 px-4 py-3 max-sm:flex-col max-sm:items-start">
      <p role="status" className="text-ink-soft">
        {EXPLANATIONS[state]}
      </p>
      {(state === "on" || state === "off") && (
        <Button icon={state === "on" ? BellOff : Bell} onClick={toggle}>
          Turn {state === "on" ? "off" : "on"} notifications
        </Button>
      )}
    </div>
  );
}
