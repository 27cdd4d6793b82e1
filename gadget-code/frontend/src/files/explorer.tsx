import { Content, Item, Portal, Root, Trigger } from "@radix-ui/react-context-menu";
import clsx from "clsx";
import {
  ChevronsDownUp,
  Download,
  Ellipsis,
  FilePlus,
  FileSearch,
  FolderOpen,
  FolderPlus,
  type LucideIcon,
  Pencil,
  RefreshCw,
  Search,
  Trash2,
  Upload,
} from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { useStore } from "../storage/store.ts";
import { Button, IconButton, Spinner } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { MENU_CLASS, MENU_ITEM_CLASS } from "../ui/menu-looks.ts";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { FileTree } from "./file-tree.tsx";
import { folderOf, ROOT } from "./paths.ts";
import { useFileActions } from "./use-file-actions.tsx";
import { type IEntryRow, useTreeRows } from "./use-tree-rows.ts";
import type { Workbench } from "./workbench.ts";

interface ICommand {
  label: string;
  icon: LucideIcon;
  isDanger?: boolean;
  onSelect(): void;
}

/** The tree, and what can be done to its selected row. */
export function Explorer({ bench, onFind }: { bench: Workbench; onFind(): void }): ReactNode {
  const navigate = useNavigate();
  const panelSearch = usePanelSearch();
  const { active } = useStore(bench.layout);
  const { root, rows } = useTreeRows(bench);
  // The selection goes back to the open file whenever that changes.
  const [picked, setPicked] = useState({ path: active, beside: active });
  if (picked.beside !== active) setPicked({ path: active, beside: active });
  const select = (path: string | undefined): void => setPicked((before) => ({ ...before, path }));
  const selected = rows.find((row): row is IEntryRow => row.path !== undefined && row.path === picked.path);
  const folder = selected?.isFolder ? selected.path : folderOf(selected?.path ?? ROOT);
  const actions = useFileActions(bench, select);
  const picker = useRef<HTMLInputElement>(null);

  const commands: ICommand[] = [
    { label: "New file", icon: FilePlus, onSelect: () => actions.create("file", folder) },
    { label: "New folder", icon: FolderPlus, onSelect: () => actions.create("folder", folder) },
    { label: "Upload files", icon: Upload, onSelect: () => picker.current?.click() },
  ];
  if (selected && !selected.isFolder) {
    commands.push({ label: "Download", icon: Download, onSelect: () => bench.client.download(selected.path) });
  }
  if (selected) {
    commands.push(
      { label: "Rename or move", icon: Pencil, onSelect: () => actions.rename(selected) },
      { label: "Delete", icon: Trash2, isDanger: true, onSelect: () => actions.remove(selected) },
    );
  }

  return (
    <>
      <div className="flex h-9 shrink-0 items-center gap-0.5 border-b px-1 max-sm:h-11">
        <button
          type="button"
          className="flex h-7 min-w-0 flex-1 items-center gap-1.5 rounded-md px-1.5 text-ink-soft hover:bg-hover hover:text-ink max-sm:h-9"
          onClick={onFind}
        >
          <FileSearch /> Go to file
        </button>
        <IconButton
          icon={Search}
          label="Search in files"
          onClick={() => navigate({ search: panelSearch("files", { find: "text" }) })}
        />
        <IconButton icon={FilePlus} label="New file" onClick={() => actions.create("file", folder)} />
        <Menu
          heading={selected?.path}
          trigger={<Button variant="quiet" size="icon" icon={Ellipsis} aria-label="File actions" />}
        >
          {commands.map(({ label, ...command }) => (
            <MenuItem key={label} {...command}>
              {label}
            </MenuItem>
          ))}
          <hr className="my-1" />
          <MenuItem icon={ChevronsDownUp} onSelect={() => bench.change({ openFolders: [] })}>
            Collapse all
          </MenuItem>
          <MenuItem icon={RefreshCw} onSelect={() => bench.client.refresh()}>
            Refresh
          </MenuItem>
        </Menu>
      </div>
      <Loaded query={root}>
        {() => (
          <Root modal={false}>
            <Trigger asChild>
              <FileTree {...{ bench, rows, selected, actions }} onSelect={select}>
                <EmptyState icon={FolderOpen} title="No files yet">
                  Ask the agent for some, create one, or drop files here.
                </EmptyState>
              </FileTree>
            </Trigger>
            <ContextCommands commands={commands} />
          </Root>
        )}
      </Loaded>
      {actions.progress && (
        <p role="status" className="flex items-center gap-2 border-t px-3 py-1.5 text-ink-soft text-xs">
          <Spinner /> <span className="truncate">{actions.progress}</span>
        </p>
      )}
      <input
        ref={picker}
        type="file"
        aria-label="Files to upload"
        multiple
        hidden
        onChange={({ target }) => {
          actions.upload([...(target.files ?? [])], folder);
          target.value = "";
        }}
      />
      {actions.dialog}
    </>
  );
}

function ContextCommands({ commands }: { commands: ICommand[] }): ReactNode {
  return (
    <Portal>
      <Content collisionPadding={8} className={MENU_CLASS}>
        {commands.map(({ label, icon: Icon, isDanger, onSelect }) => (
          <Item
            key={label}
            // Once the menu has given focus back, so that a dialog returns it to the tree.
            onSelect={() => requestAnimationFrame(() => setTimeout(onSelect))}
            className={clsx(MENU_ITEM_CLASS, isDanger && "text-bad")}
          >
            <Icon className="opacity-70" />
            {label}
          </Item>
        ))}
      </Content>
    </Portal>
  );
}
