import { useMatch } from "react-router";

interface IPlace {
  projectId?: string;
  sessionId?: string;
}

/** The project and the chat session that the address names, for parts that sit above the routes. */
export function usePlace(): IPlace {
  const projectId = useMatch("/projects/:projectId/*")?.params.projectId;
  return { projectId, sessionId: useMatch("/projects/:projectId/chat-session/:sessionId")?.params.sessionId };
}
