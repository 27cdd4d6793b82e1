import { hasCode, type IFolder, type IFolderEntry, messageOf } from "@gadget/api";
import { type UseQueryResult, useQueries } from "@tanstack/react-query";
import { useCallback, useMemo } from "react";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { wholeNumber } from "../ui/format.ts";
import { foldersAbove, pathIn, ROOT } from "./paths.ts";
import type { Workbench } from "./workbench.ts";

export interface IEntryRow extends IFolderEntry {
  path: string;
  level: number;
  position: number;
  siblings: number;
  isOpen: boolean;
}

/** Stands for the entries of a folder that are not shown. */
interface INoteRow {
  path?: undefined;
  level: number;
  note: string;
}

export type TreeRow = IEntryRow | INoteRow;

type Listing = Pick<UseQueryResult<IFolder>, "data" | "error" | "refetch">;

/** The rows of the tree from top to bottom, with one request for each open folder in sight. */
export function useTreeRows(bench: Workbench): { root: Listing; rows: TreeRow[] } {
  const { api } = useServices();
  const { openFolders } = useStore(bench.layout);
  const id = bench.client.sessionId;
  const folders = useMemo(() => {
    const open = new Set(openFolders);
    return [ROOT, ...[...open].filter((path) => foldersAbove(path).every((above) => open.has(above)))];
  }, [openFolders]);

  return useQueries({
    queries: folders.map((path) => ({
      queryKey: ["checkout", id, "folder", path],
      queryFn: () =>
        api.listFolder({ id, query: { path } }).catch((error) => {
          if (hasCode(error, "not_found")) bench.setFolderOpen(path, false);
          throw error;
        }),
    })),
    combine: useCallback(
      (results: UseQueryResult<IFolder>[]) => {
        const listings = results.map(({ data, error, refetch }) => ({ data, error, refetch }));
        const byPath = new Map(folders.map((path, at) => [path, listings[at] as Listing]));
        return { root: listings[0] as Listing, rows: rowsOf(ROOT, 1, byPath) };
      },
      [folders],
    ),
  });
}

function rowsOf(folder: string, level: number, listings: Map<string, Listing>): TreeRow[] {
  const { data, error } = listings.get(folder) as Listing;
  if (!data) return error ? [{ level, note: messageOf(error) }] : [];
  const rows = data.entries.flatMap((entry, at): TreeRow[] => {
    const path = pathIn(folder, entry.name);
    const isOpen = entry.isFolder && listings.has(path);
    const row = { ...entry, path, level, isOpen, position: at + 1, siblings: data.total };
    return isOpen ? [row, ...rowsOf(path, level + 1, listings)] : [row];
  });
  const more = data.total - data.entries.length;
  return more > 0 ? [...rows, { level, note: `${wholeNumber(more)} more. Use Go to file.` }] : rows;
}
