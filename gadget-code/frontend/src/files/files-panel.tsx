import type { ReactNode } from "react";
import type { IPanelProps } from "../panels/panel-props.ts";

export default function FilesPanel(_props: IPanelProps): ReactNode {
  return null;
}
