import { useState } from "react";
import { z } from "zod";
import { useServices } from "../service/services.ts";

export type StoredText = [text: string | undefined, setText: (text: string | undefined) => void];

/** Like `useState`, and outlasts the page. */
export function useStoredText(key: string): StoredText {
  const { storage } = useServices();
  const [stored, setStored] = useState(() => storage.read(key, z.string()));
  return [
    stored,
    (text) => {
      storage.write(key, text);
      setStored(text);
    },
  ];
}
