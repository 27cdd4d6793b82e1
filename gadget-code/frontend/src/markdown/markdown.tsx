// A model's Markdown becomes React elements and never HTML, so its markup stays text and its images are not fetched.
import type { MarkedToken, Token, Tokens } from "marked";
import { createElement, Fragment, memo, type ReactNode, useMemo, useRef } from "react";
import { extendBlocks, NO_BLOCKS } from "./blocks.ts";
import { CodeBlock } from "./code-block.tsx";

/** React and the browser pass over a finished group of blocks in one step. */
const GROUP_SIZE = 64;
const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;
const ENDS_AFTER_LINE = /\n(?: *(?:```|~~~)[`~]*\s*)?$/;

export const Markdown = memo(function Markdown({
  text,
  isStreaming,
}: {
  text: string;
  isStreaming: boolean;
}): ReactNode {
  const streamed = useRef(NO_BLOCKS);
  const { tokens } = useMemo(() => {
    // Read whole once more at the end, since a link may be defined far from its use.
    streamed.current = extendBlocks(isStreaming ? streamed.current : NO_BLOCKS, text);
    return streamed.current;
  }, [text, isStreaming]);
  const groups: ReactNode[] = [];
  for (let start = 0; start < tokens.length; start += GROUP_SIZE) {
    groups.push(<Group key={start} tokens={tokens.slice(start, start + GROUP_SIZE)} isStreaming={isStreaming} />);
  }
  return <div className="markdown">{groups}</div>;
});

interface IGroupProps {
  tokens: Token[];
  isStreaming: boolean;
}

const Group = memo(
  function Group({ tokens, isStreaming }: IGroupProps): ReactNode {
    return createElement("div", null, ...tokens.map((token) => createElement(Block, { token, isStreaming })));
  },
  (before, after) =>
    before.isStreaming === after.isStreaming &&
    before.tokens.length === after.tokens.length &&
    before.tokens.every((token, index) => token === after.tokens[index]),
);

const Block = memo(function Block({ token, isStreaming }: { token: Token; isStreaming: boolean }): ReactNode {
  return render(token as MarkedToken, isStreaming);
});

/** Spread as children, which React tells apart by position. */
function renderAll(tokens: Token[], isStreaming = false): ReactNode {
  return createElement(Fragment, null, ...tokens.map((token) => render(token as MarkedToken, isStreaming)));
}

function render(token: MarkedToken, isStreaming: boolean): ReactNode {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "paragraph":
      return <p>{renderAll(token.tokens)}</p>;
    case "heading":
      // The page has its own first two levels.
      return createElement(`h${Math.min(6, token.depth + 2)}`, null, renderAll(token.tokens));
    case "blockquote":
      return <blockquote>{renderAll(token.tokens, isStreaming)}</blockquote>;
    case "code": {
      const isLastLineWhole = !isStreaming || ENDS_AFTER_LINE.test(token.raw.slice(-100));
      return (
        <CodeBlock code={token.text} language={token.lang?.split(/[\s:]/)[0] ?? ""} isLastLineWhole={isLastLineWhole} />
      );
    }
    case "list":
      return createElement(
        token.ordered ? "ol" : "ul",
        { start: token.start || undefined },
        ...token.items.map((item) => render(item, isStreaming)),
      );
    case "list_item":
      return (
        <li>
          {token.task && <input type="checkbox" aria-label="Done" checked={token.checked} disabled />}
          {renderAll(token.tokens, isStreaming)}
        </li>
      );
    case "table":
      return renderTable(token);
    case "hr":
    case "br":
      return createElement(token.type);
    case "strong":
    case "em":
    case "del":
      return createElement(token.type, null, renderAll(token.tokens));
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      return renderLink(token.href, renderAll(token.tokens));
    case "image":
      return renderLink(token.href, `Image: ${token.text || token.href}`);
    case "text":
      return token.tokens ? renderAll(token.tokens) : decodeEntities(token.text);
    case "escape":
      return token.text;
    case "html":
      return token.block ? <p className="whitespace-pre-wrap">{token.text.trimEnd()}</p> : token.text;
  }
}

function renderLink(href: string, label: ReactNode): ReactNode {
  if (!SAFE_LINK.test(href)) return label;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

function renderTable({ header, rows }: Tokens.Table): ReactNode {
  const renderRow = (tag: "th" | "td", cells: Tokens.TableCell[]): ReactNode =>
    createElement(
      "tr",
      null,
      ...cells.map(({ align, tokens }) =>
        createElement(tag, { style: { textAlign: align ?? "left" } }, renderAll(tokens)),
      ),
    );
  return (
    <div className="overflow-x-auto">
      <table>
        <thead>{renderRow("th", header)}</thead>
        {createElement("tbody", null, ...rows.map((cells) => renderRow("td", cells)))}
      </table>
    </div>
  );
}

function decodeEntities(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent);
}
