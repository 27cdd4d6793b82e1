import { approvalAnswerSchema, type IApprovalAnswer, type IApprovalItem } from "@gadget/api";
import { useEffect, useState } from "react";
import { useServices } from "../service/services.ts";

/**
 * An answer that the service has taken, and the log does not show yet. With the drone offline that can last long, so
 * it is remembered over a reload, and the card does not ask again.
 */
export function useSentAnswer(
  turnId: string,
  { seq, isOpen }: IApprovalItem,
): [IApprovalAnswer | undefined, (answer: IApprovalAnswer) => void] {
  const { storage } = useServices();
  const key = `answer.${turnId}.${seq}`;
  const [sent, setSent] = useState(() => storage.read(key, approvalAnswerSchema));
  useEffect(() => {
    if (sent) storage.write(key, isOpen ? sent : undefined);
  }, [storage, key, sent, isOpen]);
  return [sent, setSent];
}
