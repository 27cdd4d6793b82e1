// Notes are in their chat session's document, and a document of 16 MB could take no write at all, not even a turn's end.
// The oldest cannot make way, since what a model was told and which turns stand undone are counted from the first.
import { GadgetError, type ISessionNote } from "@gadget/api";

const MOST_BYTES = 4 * 2 ** 20;
const FULL = "This chat session has no room for more notes of what happens between turns";
const LAST_NOTE = `${FULL}, so later changes to its files are saved without one. Ship its work, and start another.`;

/** What to store of a note about changed files: the note itself, or one last note that says why not, or nothing. */
export function noteThatFits(note: ISessionNote, stored: ISessionNote[]): ISessionNote | undefined {
  if (!isFull(stored)) return note;
  return stored.some(({ text }) => text === LAST_NOTE) ? undefined : { ...note, text: LAST_NOTE };
}

/** For what cannot be done without its note. */
export function requireRoomForNote(stored: ISessionNote[]): void {
  if (!isFull(stored)) return;
  throw new GadgetError("too_large", `${FULL}. Ask the agent to make the change, or ship its work and start another.`);
}

function isFull(notes: ISessionNote[]): boolean {
  return Buffer.byteLength(JSON.stringify(notes)) > MOST_BYTES;
}
