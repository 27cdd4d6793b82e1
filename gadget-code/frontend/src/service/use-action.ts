import { messageOf } from "@gadget/api";
import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { toast } from "sonner";

/** A request made by a control with no room for an error of its own. The service then announces what changed. */
export function useAction<Input = void>(
  run: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  return useMutation({ mutationFn: run, onError: (error) => toast.error(messageOf(error)) });
}
