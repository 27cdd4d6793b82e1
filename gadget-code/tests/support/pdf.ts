import { deflateSync } from "node:zlib";

/** A small, real PDF. A page is its lines of text, or the bytes of its drawing. `trailer` adds to the trailer. */
export function pdfOf(pages, trailer = "") {
  const drawingOf = (lines) => `BT /F 11 Tf 14 TL 50 780 Td ${lines.map((line) => `(${line}) '`).join(" ")} ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ...pages.flatMap((page, index) => {
      const stream = deflateSync(Array.isArray(page) ? drawingOf(page) : page, { level: 1 }).toString("latin1");
      const fields = `/MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * index} 0 R`;
      return [
        `<< /Type /Page /Parent 2 0 R ${fields} >>`,
        `<< /Length ${stream.length} /Filter /FlateDecode >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let [body, table] = ["%PDF-1.4\n", `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + end, "latin1");
}

const hex = (bytes) => `<${"ab".repeat(bytes)}>`;
/** Keys that the empty password does not open. */
export const LOCKED = `/ID [${hex(16)} ${hex(16)}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hex(32)} /U ${hex(32)} >>`;
