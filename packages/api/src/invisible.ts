/** Control and format characters, odd spaces and blank glyphs. A space, a tab and a line feed show as themselves. */
export const INVISIBLE = /((?![ \t\n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/gu;

export function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
