import { createContext, use, useEffect } from "react";

/** What needs the person, if anything does. It leads every page's title, where a narrow tab still shows it. */
export const TitleAlertContext = createContext<string | undefined>(undefined);

export function useTitle(title: string | undefined): void {
  const alert = use(TitleAlertContext);
  useEffect(() => {
    document.title = [alert, title, "Gadget Code"].filter(Boolean).join(" · ");
  }, [alert, title]);
}
