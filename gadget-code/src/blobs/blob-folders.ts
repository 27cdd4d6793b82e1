import type { IPackOwner } from "@gadget/api";

/** Blobs are named like paths, so that one indexed range lists or frees a folder. */
export const blobFolders = {
  packs: ({ kind, id }: IPackOwner): string => `${kind}/${id}/packs/`,
  events: (sessionId: string): string => `session/${sessionId}/events/`,
  conversations: (sessionId: string): string => `session/${sessionId}/conversations/`,
  attachments: (sessionId: string): string => `session/${sessionId}/attachments/`,
  documents: (projectId: string): string => `project/${projectId}/documents/`,
};
