export const MENU_CLASS =
  "z-40 min-w-44 max-w-72 animate-appear rounded-lg border border-line-strong bg-raised p-1 shadow-float outline-none";

export const MENU_ITEM_CLASS =
  "flex h-7 cursor-pointer items-center gap-2 rounded px-2 outline-none data-highlighted:bg-hover max-sm:h-10";
