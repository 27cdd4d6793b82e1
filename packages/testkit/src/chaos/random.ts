import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface IRandom {
  between(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** Each stream has its own numbers, so what one user of them does is the same however the others are timed. */
export function createRandom(seed: number, stream: number): IRandom {
  const generator = xoroshiro128plus(seed);
  for (let jump = 0; jump <= stream; jump++) generator.jump();
  const between = (least: number, most: number): number => uniformInt(generator, least, most);
  return { between, pick: (items) => items[between(0, items.length - 1)] as (typeof items)[number] };
}
