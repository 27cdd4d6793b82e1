const BURST_CHARACTERS = 256 * 1024;
const CHARACTERS_PER_MS = 100;
const TRICKLE_CHARACTERS = 2000;
const CALM_LOOKS = 4;

/** Tells when a program prints faster, and for longer, than anyone reads. */
export class FloodGauge {
  #level = 0;
  #measuredAt = performance.now();
  #sinceLook = 0;
  #calmLooks = 0;

  /** True when that is a flood. */
  add(characters: number): boolean {
    const now = performance.now();
    const drained = Math.max(0, this.#level - (now - this.#measuredAt) * CHARACTERS_PER_MS);
    this.#level = Math.min(drained + characters, BURST_CHARACTERS);
    this.#measuredAt = now;
    this.#sinceLook += characters;
    return this.#level === BURST_CHARACTERS;
  }

  /** True when the flood is over. It counts looks and not time, which on a busy machine passes with nothing read. */
  look(): boolean {
    this.#calmLooks = this.#sinceLook < TRICKLE_CHARACTERS ? this.#calmLooks + 1 : 0;
    this.#sinceLook = 0;
    return this.#calmLooks >= CALM_LOOKS;
  }
}
