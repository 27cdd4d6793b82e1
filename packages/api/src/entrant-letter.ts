/** "A" for the first, which tells two entrants of one model apart. */
export function entrantLetter(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}
