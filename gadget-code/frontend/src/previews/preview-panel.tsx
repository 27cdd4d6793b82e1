import { type IAction, isLiveState } from "@gadget/api";
import { ChevronDown, ExternalLink, Monitor, Play, Radio, RotateCw, Smartphone } from "lucide-react";
import { type ReactNode, useReducer, useState } from "react";
import { useActionList } from "../actions/use-action-list.ts";
import type { IPanelProps } from "../panels/panel-props.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Store, useStore } from "../storage/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dot } from "../ui/marks.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { Loaded } from "../ui/states.tsx";
import { addressOf, addressOfService, type IPreviewAddress } from "./address.ts";
import { AddressForm } from "./address-form.tsx";
import { PreviewFrame } from "./preview-frame.tsx";
import { keepRenewed } from "./renewal.ts";
import { AwaitedService, NoPreview } from "./service-states.tsx";
import { useChoice } from "./use-choice.ts";

const phoneWidth = new Store(false);
/** What stops renewing each preview that was opened in a tab of its own. */
const renewals = new Map<string, () => void>();

export default function PreviewPanel({ session: { _id: id } }: IPanelProps): ReactNode {
  const { api } = useServices();
  const actions = useActionList(id);
  const [choice, choose] = useChoice(id);
  const [loads, reload] = useReducer((count: number) => count + 1, 0);
  const isPhone = useStore(phoneWidth);

  const services = actions.data?.items.filter(({ kind }) => kind === "service") ?? [];
  const typed = choice.port ? addressOf(choice.port, choice.path ?? "") : undefined;
  const service = services.find((one) =>
    typed ? one.port === typed.port : choice.service ? one.id === choice.service : isLiveState(one.state),
  );
  const readyService = service?.state === "ready" ? service : undefined;
  const address = typed ?? (readyService && addressOfService(readyService));
  // Kept while the service is down, so that only becoming ready reloads the page.
  const [readyRun, setReadyRun] = useState(readyService?.runId);
  if (readyService && readyService.runId !== readyRun) setReadyRun(readyService.runId);

  const start = useAction(async (actionId: string) => {
    await api.startAction({ id, body: { actionId } });
    await actions.refetch();
  });
  const openInTab = useAction(async (body: IPreviewAddress) => {
    window.open((await api.openPreview({ id, body })).url, "_blank", "noopener");
    // For as long as this page is open, since the person is likely to edit in another panel meanwhile.
    const tab = `${id} ${body.port}`;
    renewals.get(tab)?.();
    renewals.set(tab, keepRenewed(api, id, body.port));
  });

  function pick({ id: actionId, state }: IAction): void {
    choose({ service: actionId });
    if (!isLiveState(state)) start.mutate(actionId);
  }

  function go({ port, path }: IPreviewAddress): void {
    if (port === address?.port && path === address.path) reload();
    else choose({ port: String(port), path });
  }

  return (
    <section aria-label="Preview" className="@container flex min-w-0 flex-1 flex-col">
      <div className="flex h-11 shrink-0 items-center gap-1 border-b px-2">
        {services.length > 0 && <ServiceMenu services={services} shown={service} onPick={pick} />}
        <AddressForm key={service?.id} address={address} onSubmit={go} />
        <IconButton icon={RotateCw} label="Reload" disabled={!address} onClick={reload} />
        <IconButton
          icon={isPhone ? Monitor : Smartphone}
          label={isPhone ? "Desktop width" : "Phone width"}
          className="@max-md:hidden"
          disabled={!address}
          onClick={() => phoneWidth.set(!isPhone)}
        />
        <IconButton
          icon={ExternalLink}
          label="Open in a new tab"
          disabled={!address}
          onClick={() => address && openInTab.mutate(address)}
        />
      </div>
      {address && actions.isFetched ? (
        <PreviewFrame
          key={`${id} ${address.port} ${address.path} ${readyRun} ${loads}`}
          {...address}
          sessionId={id}
          isPhone={isPhone}
          onReload={reload}
        />
      ) : (
        <Loaded query={actions}>
          {() =>
            service ? (
              <AwaitedService service={service} isStarting={start.isPending} onStart={() => pick(service)} />
            ) : (
              <NoPreview services={services} onPick={pick} />
            )
          }
        </Loaded>
      )}
    </section>
  );
}

interface IServiceMenuProps {
  services: IAction[];
  shown: IAction | undefined;
  onPick(service: IAction): void;
}

function ServiceMenu({ services, shown, onPick }: IServiceMenuProps): ReactNode {
  const tone = shown?.state === "ready" ? "good" : isLiveState(shown?.state ?? null) ? "warn" : "off";
  return (
    <Menu
      trigger={
        <Button variant="quiet" size="small" aria-label={shown ? `Services: ${shown.name}` : "Services"}>
          {shown && <Dot tone={tone} />}
          <span className="@max-md:max-w-16 max-w-32 truncate">{shown?.name ?? "Services"}</span>
          <ChevronDown />
        </Button>
      }
    >
      {services.map((service) => (
        <MenuItem key={service.id} icon={isLiveState(service.state) ? Radio : Play} onSelect={() => onPick(service)}>
          <span className="flex-1 truncate">{isLiveState(service.state) ? service.name : `Run ${service.name}`}</span>
          {service.port && <span className="font-mono text-ink-faint text-xs">:{service.port}</span>}
        </MenuItem>
      ))}
    </Menu>
  );
}
