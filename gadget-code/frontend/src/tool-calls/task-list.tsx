import type { ITask } from "@gadget/api";
import clsx from "clsx";
import { Circle, CircleCheck, CircleDot } from "lucide-react";
import type { ReactNode } from "react";

const LOOKS = {
  todo: { Icon: Circle, label: "To do", icon: "text-ink-faint", text: "text-ink-soft" },
  doing: { Icon: CircleDot, label: "In progress", icon: "text-brand-ink", text: "font-medium" },
  done: { Icon: CircleCheck, label: "Done", icon: "text-good", text: "text-ink-faint" },
};

export function TaskList({ tasks }: { tasks: ITask[] }): ReactNode {
  return (
    <ol className="px-3 py-1.5">
      {tasks.map(({ text, status }, index) => {
        const { Icon, label, ...look } = LOOKS[status];
        return (
          <li key={index} aria-current={status === "doing"} className="flex gap-2.5 py-0.5">
            <Icon role="img" aria-label={label} className={clsx("mt-0.75", look.icon)} />
            <span className={clsx("wrap-anywhere", look.text)}>{text}</span>
          </li>
        );
      })}
    </ol>
  );
}
