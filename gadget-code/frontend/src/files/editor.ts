import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  indentOnInput,
  indentUnit,
  LanguageDescription,
} from "@codemirror/language";
import { languages } from "@codemirror/language-data";
import { diff, unifiedMergeView } from "@codemirror/merge";
import { highlightSelectionMatches, openSearchPanel, search, searchKeymap } from "@codemirror/search";
import {
  type ChangeSet,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  type Text,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { editorTheme } from "./editor-theme.ts";
import { nameOf } from "./paths.ts";

const DIFF_LIMITS = { scanLimit: 5000, timeout: 300 };
const FIRST_INDENT = /^(?:\t| {4}| {2})(?=\S)/m;

const BASICS = [
  lineNumbers(),
  foldGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  drawSelection(),
  history(),
  indentOnInput(),
  indentUnit.compute(["doc"], ({ doc }) => FIRST_INDENT.exec(doc.sliceString(0, 20_000))?.[0] ?? "  "),
  bracketMatching(),
  closeBrackets(),
  search({ top: true }),
  EditorState.phrases.of({
    next: "Next",
    previous: "Previous",
    all: "Select all",
    "match case": "Case",
    regexp: "Regex",
    "by word": "Word",
    replace: "Replace",
    "replace all": "Replace all",
  }),
  EditorState.allowMultipleSelections.of(true),
  // A dropped file is the prompt's to attach, and not text to insert.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
    ...foldKeymap,
    indentWithTab,
  ]),
  editorTheme,
];

/** One file's CodeMirror. Its text, history, selection and scroll position outlast its time on screen. */
export class Editor {
  readonly #language = new Compartment();
  readonly #comparison = new Compartment();
  #state: EditorState;
  #view: EditorView | undefined;
  #scroll: StateEffect<unknown> | undefined;

  constructor(
    path: string,
    text: string,
    private readonly onEdit: (changes: ChangeSet) => void,
  ) {
    const label = EditorView.contentAttributes.of({ "aria-label": `Contents of ${path}`, tabindex: "0" });
    const extensions = [BASICS, label, this.#language.of([]), this.#comparison.of([])];
    this.#state = EditorState.create({ doc: text, extensions });
    LanguageDescription.matchFilename(languages, nameOf(path))
      ?.load()
      .then((language) => this.#dispatch({ effects: this.#language.reconfigure(language) }))
      // The text is still there to edit, without colours.
      .catch(() => undefined);
  }

  get doc(): Text {
    return this.#state.doc;
  }

  get isShown(): boolean {
    return this.#view !== undefined;
  }

  /** Returns what takes it off the screen. */
  show(parent: HTMLElement): () => void {
    const view = new EditorView({
      parent,
      state: this.#state,
      scrollTo: this.#scroll,
      dispatchTransactions: (transactions) => this.#apply(transactions),
    });
    this.#view = view;
    return () => {
      this.#scroll = view.scrollSnapshot();
      this.#view = undefined;
      view.destroy();
    };
  }

  focus(): void {
    this.#view?.focus();
  }

  find(): void {
    if (this.#view) openSearchPanel(this.#view);
  }

  goTo(line: number): void {
    const { from } = this.doc.line(Math.min(line, this.doc.lines));
    this.#dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }

  /** Changes only what differs, so that the cursor stays with its text. `onEdit` is not told. */
  replace(text: string, { canUndo }: { canUndo: boolean }): void {
    const changes = diff(this.doc.toString(), text, DIFF_LIMITS).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    }));
    this.#dispatch({ changes, annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(canUndo)] });
  }

  /** Shows the other text's lines among this one's, where they differ. Undefined ends that. */
  compareWith(original: Text | undefined): void {
    // A comparison that is only reconfigured keeps its first original.
    this.#dispatch({ effects: this.#comparison.reconfigure([]) });
    if (original) this.#dispatch({ effects: this.#comparison.reconfigure(comparisonWith(original)) });
  }

  #dispatch(spec: TransactionSpec): void {
    this.#apply([this.#state.update(spec)]);
  }

  #apply(transactions: readonly Transaction[]): void {
    this.#state = transactions.at(-1)?.state ?? this.#state;
    this.#view?.update(transactions);
    for (const transaction of transactions) {
      if (transaction.docChanged && !transaction.annotation(Transaction.remote)) this.onEdit(transaction.changes);
    }
  }
}

function comparisonWith(original: Text): Extension {
  const mergeControls = (type: "accept" | "reject", onclick: (event: MouseEvent) => void): HTMLElement =>
    Object.assign(document.createElement("button"), { textContent: type === "accept" ? "Mine" : "Theirs", onclick });
  // Unwrapped, one long line would push the buttons out of sight.
  return [
    EditorView.lineWrapping,
    unifiedMergeView({ original, mergeControls, diffConfig: DIFF_LIMITS, collapseUnchanged: {} }),
  ];
}
