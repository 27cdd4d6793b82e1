import "./without-eval.ts";
import "./styles.css";
import { createRoot } from "react-dom/client";
import { toast } from "sonner";
import { App } from "./app.tsx";
import { Highlighter } from "./highlighting/highlighter.ts";
import { whenIdle } from "./on-demand/when-idle.ts";
import { createAccount } from "./service/account.ts";
import { BASE_PATH } from "./service/addresses.ts";
import { registerServiceWorker } from "./shell/service-worker.ts";
import { Theme } from "./shell/theme.ts";
import { BrowserStorage } from "./storage/browser-storage.ts";

// Without its slash, Home's address under a prefix is outside the installed app's scope.
if (location.pathname === BASE_PATH) history.replaceState(null, "", `${BASE_PATH}/${location.search}${location.hash}`);

const storage = new BrowserStorage((message) => toast.warning(message, { id: message }));
const account = createAccount();
void account.start();
const root = createRoot(document.getElementById("root") as HTMLElement);
root.render(<App account={account} storage={storage} theme={new Theme(storage)} highlighter={new Highlighter()} />);
if (import.meta.env.PROD) whenIdle(registerServiceWorker);
