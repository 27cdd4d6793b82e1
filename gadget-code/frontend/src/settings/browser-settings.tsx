import type { ReactNode } from "react";
import { NotificationControl } from "../notifications/notification-control.tsx";
import { useServices } from "../service/services.ts";
import type { ThemeChoice } from "../shell/theme.ts";
import { useStore } from "../storage/store.ts";
import { SelectField } from "../ui/fields.tsx";
import { Section } from "../ui/section.tsx";
import { useTitle } from "../ui/use-title.ts";

export function BrowserSettings(): ReactNode {
  const { theme } = useServices();
  const choice = useStore(theme.choice);
  useTitle("This browser");
  return (
    <>
      <Section title="Appearance">
        <div className="px-4 py-3 sm:max-w-72">
          <SelectField label="Theme" value={choice} onChange={(value) => theme.choose(value as ThemeChoice)}>
            <option value="system">Follow the system</option>
            <option value="light">Light</option>
            <option value="dark">Dark</option>
          </SelectField>
        </div>
      </Section>
      <Section title="Notifications">
        <NotificationControl />
      </Section>
    </>
  );
}
