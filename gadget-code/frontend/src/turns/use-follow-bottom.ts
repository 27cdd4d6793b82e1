import { type RefObject, useLayoutEffect, useRef, useState } from "react";

const NEAR_BOTTOM_PX = 32;

interface IFollowBottom {
  viewport: RefObject<HTMLDivElement | null>;
  content: RefObject<HTMLDivElement | null>;
  isFollowing: boolean;
  jumpToLatest(): void;
  jumpToTurn(turnId: string): void;
}

/** Keeps the newest content in view while the reader is at the bottom, and holds still while they are anywhere else. */
export function useFollowBottom(firstTurnId: string | undefined): IFollowBottom {
  const viewport = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [isFollowing, setIsFollowing] = useState(true);
  const scroller = useRef<Scroller>(undefined);

  useLayoutEffect(() => {
    if (!viewport.current || !content.current) return;
    scroller.current = new Scroller(viewport.current, content.current, setIsFollowing);
    return scroller.current.attach();
  }, []);
  useLayoutEffect(() => scroller.current?.holdAround(firstTurnId), [firstTurnId]);
  const [jumpToLatest] = useState(() => () => scroller.current?.jumpToLatest());
  const [jumpToTurn] = useState(() => (turnId: string) => scroller.current?.jumpToTurn(turnId));

  return { viewport, content, isFollowing, jumpToLatest, jumpToTurn };
}

class Scroller {
  private isFollowing = true;
  private lastTop = 0;
  private first: { element: HTMLElement; offset: number } | undefined;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly content: HTMLElement,
    private readonly onFollowing: (isFollowing: boolean) => void,
  ) {}

  attach(): () => void {
    const listeners = new AbortController();
    const { signal } = listeners;
    this.viewport.addEventListener("scroll", () => this.noticeScroll(), { signal });
    this.viewport.addEventListener("click", (event) => this.noticeUnfolding(event), { signal });
    const observer = new ResizeObserver(() => this.noticeResize());
    observer.observe(this.viewport);
    observer.observe(this.content);
    return () => {
      listeners.abort();
      observer.disconnect();
    };
  }

  jumpToLatest(): void {
    this.follow(true);
    this.scrollTo(this.viewport.scrollHeight);
  }

  jumpToTurn(turnId: string): void {
    this.content.querySelector(`[data-turn="${turnId}"]`)?.scrollIntoView({ block: "start" });
    this.lastTop = this.viewport.scrollTop;
    this.follow(this.distanceToBottom() <= 2);
  }

  /** Makes up for older turns that were added above. Browsers do not, when the reader is at the very top. */
  holdAround(firstTurnId: string | undefined): void {
    if (this.isFollowing) this.scrollTo(this.viewport.scrollHeight);
    else if (this.first) this.scrollTo(this.lastTop + this.first.element.offsetTop - this.first.offset);
    const element = this.content.querySelector<HTMLElement>(`[data-turn="${firstTurnId}"]`);
    this.first = element ? { element, offset: element.offsetTop } : undefined;
  }

  /** The direction decides, not the distance: content that grows also moves the bottom away. */
  private noticeScroll(): void {
    const top = this.viewport.scrollTop;
    if (top < this.lastTop && this.distanceToBottom() > 2) this.follow(false);
    else if (top > this.lastTop && this.distanceToBottom() < NEAR_BOTTOM_PX) this.follow(true);
    this.lastTop = top;
  }

  /** What a reader unfolds must not be scrolled away from them. */
  private noticeUnfolding({ target }: Event): void {
    if (target instanceof Element && target.closest("[aria-expanded=false]:not([aria-haspopup])")) this.follow(false);
  }

  private noticeResize(): void {
    this.noticeScroll();
    if (this.isFollowing || this.distanceToBottom() <= 2) this.jumpToLatest();
  }

  private distanceToBottom(): number {
    return this.viewport.scrollHeight - this.viewport.clientHeight - this.viewport.scrollTop;
  }

  private scrollTo(top: number): void {
    this.viewport.scrollTop = top;
    this.lastTop = this.viewport.scrollTop;
  }

  private follow(isFollowing: boolean): void {
    this.isFollowing = isFollowing;
    this.onFollowing(isFollowing);
  }
}
