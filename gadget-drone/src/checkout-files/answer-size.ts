/** Socket.IO closes the drone's link at 1 MB. */
const ANSWER_BYTES = 768 * 1024;

/** Makes a test that says, of each further part of an answer, whether it still fits. */
export function createSizeCheck(): (part: unknown) => boolean {
  let bytes = 0;
  return (part) => {
    bytes += Buffer.byteLength(JSON.stringify(part)) + 1;
    return bytes <= ANSWER_BYTES;
  };
}
