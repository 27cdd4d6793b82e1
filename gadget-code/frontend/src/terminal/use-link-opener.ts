import { useEffectEvent } from "react";
import { useNavigate } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";

const SANDBOX_HOSTS = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"];

/** For use in an effect. `localhost` in a command's output is the sandbox's, which only a preview reaches. */
export function useLinkOpener(): (url: string) => void {
  const navigate = useNavigate();
  const searchOf = usePanelSearch();
  return useEffectEvent((url: string) => {
    const { hostname, port, pathname, search, hash } = new URL(url);
    if (port && SANDBOX_HOSTS.includes(hostname))
      void navigate(searchOf("preview", { port, path: pathname + search + hash }));
    else window.open(url, "_blank", "noopener,noreferrer");
  });
}
