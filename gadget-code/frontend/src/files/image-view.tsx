import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ImageOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EmptyState, Loaded } from "../ui/states.tsx";
import type { CheckoutClient } from "./checkout-client.ts";

export const LARGEST_IMAGE_BYTES = 20 * 2 ** 20;
const SUBTYPES: Record<string, string> = { jpg: "jpeg", svg: "svg+xml", ico: "x-icon" };

export function imageTypeOf(path: string): string | undefined {
  const extension = /\.(png|jpe?g|gif|webp|avif|bmp|ico|svg)$/.exec(path.toLowerCase())?.[1];
  return extension && `image/${SUBTYPES[extension] ?? extension}`;
}

interface IImageViewProps {
  client: CheckoutClient;
  path: string;
  version: string;
  type: string;
}

export function ImageView({ client, path, version, type }: IImageViewProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  const query = useQuery({
    queryKey: ["image", client.sessionId, path, version],
    queryFn: async () => dataUrlOf(new Blob([(await client.read(path)).bytes], { type })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(url) =>
        url === broken ? (
          <EmptyState icon={ImageOff} title="This image cannot be shown">
            It is damaged, or is not what its name says. Download it to look closer.
          </EmptyState>
        ) : (
          <div className="flex min-h-0 flex-1 items-center justify-center p-6">
            <img
              src={url}
              alt={path}
              onError={() => setBroken(url)}
              className="max-h-full max-w-full bg-[repeating-conic-gradient(#8883_0_25%,#8881_0_50%)] bg-size-[16px_16px]"
            />
          </div>
        )
      }
    </Loaded>
  );
}

/** Unlike a blob's address, this has no origin: an SVG that is opened in a tab of its own cannot act as the IDE. */
function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
