import type { IChatSession } from "@gadget/api";
import { type KeyboardEvent, type RefObject, useEffect, useState } from "react";
import { completionTargetAt, endOfPick, type ICompletionTarget } from "./completion-target.ts";
import { isSubmitKey } from "./keys.ts";
import { type ISuggestion, type ISuggestions, useSuggestions } from "./use-suggestions.ts";

interface IPicking {
  target: ICompletionTarget;
  caret: number;
  /** The text of the suggestion that the person moved to. */
  chosen?: string;
  /** A key that picks was pressed before the suggestions for this query were here. */
  earlyKey?: string;
}

export interface ICompletion extends ISuggestions {
  /** Absent while nothing is being picked. */
  target?: ICompletionTarget;
  activeIndex: number;
  pick(item: ISuggestion): void;
  onInput(field: HTMLTextAreaElement): void;
  onSelect(field: HTMLTextAreaElement): void;
  /** Returns whether it used the key. */
  takeKey(event: KeyboardEvent): boolean;
  close(): void;
}

/** Typing opens the list. Moving the caret, leaving the box or Escape closes it. */
export function useCompletion(session: IChatSession, field: RefObject<HTMLTextAreaElement | null>): ICompletion {
  const [picking, setPicking] = useState<IPicking>();
  const suggestions = useSuggestions(session, picking?.target);
  const { items, isLoading } = suggestions;
  const chosenIndex = items.findIndex(({ text }) => text === picking?.chosen);
  const activeIndex = Math.max(0, chosenIndex);
  const close = (): void => setPicking(undefined);

  function write(text: string): void {
    if (!picking || !field.current) return;
    const { target, caret } = picking;
    field.current.setSelectionRange(target.start, endOfPick(field.current.value, caret, text));
    // Deprecated, and still the one way to write that the box's own undo can take back.
    document.execCommand("insertText", false, text);
  }

  function pick(item: ISuggestion): void {
    write(`${item.text} `);
    close();
  }

  function pickBy(key: string): void {
    const item = items[activeIndex];
    if (item?.kind === "folder" && key === "Tab") write(item.text.replace(/"$/, ""));
    else if (item) pick(item);
    else close();
  }

  useEffect(() => {
    if (!picking?.earlyKey || isLoading) return;
    setPicking({ ...picking, earlyKey: undefined });
    if (items.length > 0) pickBy(picking.earlyKey);
  });

  function takeKey(event: KeyboardEvent): boolean {
    if (!picking) return false;
    const { key } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (key === "Escape") close();
    else if (step && items.length > 0) {
      setPicking({ ...picking, chosen: items.at((activeIndex + step) % items.length)?.text });
    } else if (isSubmitKey(event) || (key === "Tab" && !event.shiftKey)) {
      if (isLoading && chosenIndex < 0) setPicking({ ...picking, earlyKey: key });
      else pickBy(key);
    } else return false;
    return true;
  }

  return {
    ...suggestions,
    target: picking?.target,
    activeIndex,
    pick,
    takeKey,
    close,
    onInput({ value, selectionStart: caret }) {
      const target = completionTargetAt(value, caret);
      setPicking(target && { target, caret });
    },
    onSelect({ selectionEnd }) {
      setPicking((now) => (now?.caret === selectionEnd ? now : undefined));
    },
  };
}
