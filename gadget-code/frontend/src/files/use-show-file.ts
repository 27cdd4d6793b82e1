import { useNavigate } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";

interface IShowOptions {
  line?: number;
  /** The keyboard goes to the editor. */
  takesFocus?: boolean;
  replace?: boolean;
}

type ShowFile = (path: string | undefined, options?: IShowOptions) => void;

/** Goes to a file's address, or without a path to that of the panel. */
export function useShowFile(): ShowFile {
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  return (path, { line, takesFocus, replace } = {}) => {
    const search = panelSearch("files", { ...(path && { path }), ...(line && { line: String(line) }) });
    void navigate({ search }, { replace, state: { takesFocus } });
  };
}
