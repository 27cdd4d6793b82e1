/** A link in the row of tabs under a page's heading. */
export const PAGE_TAB =
  "-mb-px border-transparent border-b-2 px-0.5 py-2 font-medium text-ink-faint hover:text-ink aria-[current=page]:border-brand aria-[current=page]:text-ink";
