import { keepPreviousData, type QueryKey, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useState } from "react";

interface ITypedQuery<Data> {
  query: UseQueryResult<Data>;
  /** False while the data is that of an earlier input. */
  isCurrent: boolean;
}

/** Asks as a person types, one request at a time: what is typed during it makes the next one. */
export function useTypedQuery<Input, Data>(
  key: QueryKey,
  input: Input,
  ask: (input: Input) => Promise<Data>,
): ITypedQuery<Data> {
  const [asked, setAsked] = useState(input);
  const query = useQuery({
    queryKey: [...key, asked],
    queryFn: () => ask(asked),
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: false,
  });
  if (asked !== input && !query.isFetching) setAsked(input);
  return { query, isCurrent: asked === input && !query.isPlaceholderData && !query.isPending };
}
