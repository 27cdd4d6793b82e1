import { LogOut, Moon, Settings, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink, useNavigate } from "react-router";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { useStore } from "../storage/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import logo from "./logo.svg";

const TAB =
  "flex h-7 items-center rounded-md px-2.5 font-medium text-ink-faint hover:text-ink aria-[current=page]:bg-hover aria-[current=page]:text-ink max-sm:h-9";

export function Header(): ReactNode {
  const { api, account, user, theme } = useServices();
  const navigate = useNavigate();
  const isDark = useStore(theme.name) === "dark";
  const signOut = useAction(() => api.signOut().then(account.refresh));
  return (
    <header className="flex h-11 shrink-0 items-center gap-1 border-b bg-panel pr-2 pl-4">
      <img src={logo} alt="" className="size-5" />
      <span className="mr-4 ml-1 font-semibold max-sm:sr-only">Gadget Code</span>
      <nav aria-label="Main" className="flex flex-1 gap-0.5 max-sm:ml-2">
        <NavLink to="/" end className={TAB}>
          Home
        </NavLink>
        <NavLink to="/projects" className={TAB}>
          Projects
        </NavLink>
      </nav>
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? "Light theme" : "Dark theme"}
        onClick={() => theme.toggle()}
      />
      <Menu
        heading={user.email}
        trigger={
          <Button variant="quiet" size="icon" aria-label={`Account of ${user.displayName}`}>
            <span className="flex size-5.5 items-center justify-center rounded-full bg-brand/20 text-2xs text-brand-ink uppercase">
              {[...user.displayName][0]}
            </span>
          </Button>
        }
      >
        <MenuItem icon={Settings} onSelect={() => navigate("/settings/tokens")}>
          Settings
        </MenuItem>
        <MenuItem icon={LogOut} onSelect={() => signOut.mutate()}>
          Sign out
        </MenuItem>
      </Menu>
    </header>
  );
}
