import { GGMLQuantizationType, type GGUFTypedMetadata, GGUFValueType, serializeGgufMetadata } from "@huggingface/gguf";

const ALIGNMENT = 32;

type GgufValue = string | boolean | number | string[] | Int32Array | Float32Array | { float: number };

/** A list of rows, or one row alone. Rows of 8, 16, 24… numbers keep every tensor aligned. */
export type Tensor = number[][] | number[];

function typed(value: GgufValue): object {
  const { ARRAY, BOOL, FLOAT32, INT32, STRING, UINT32 } = GGUFValueType;
  if (typeof value === "string") return { type: STRING, value };
  if (typeof value === "boolean") return { type: BOOL, value };
  if (typeof value === "number") return { type: UINT32, value };
  if ("float" in value) return { type: FLOAT32, value: value.float };
  if (Array.isArray(value)) return { type: ARRAY, subType: STRING, value };
  return { type: ARRAY, subType: value instanceof Int32Array ? INT32 : FLOAT32, value: [...value] };
}

/** The library writes the metadata only, so the table of tensors is written here. */
function describeTensor(name: string, tensor: Tensor, dataOffset: number): Buffer {
  const shape = Array.isArray(tensor[0]) ? [tensor[0].length, tensor.length] : [tensor.length];
  const entry = Buffer.alloc(8 + name.length + 4 + 8 * shape.length + 4 + 8);
  let at = entry.writeBigUInt64LE(BigInt(name.length));
  at += entry.write(name, at);
  at = entry.writeUInt32LE(shape.length, at);
  for (const length of shape) at = entry.writeBigUInt64LE(BigInt(length), at);
  at = entry.writeUInt32LE(GGMLQuantizationType.F32, at);
  entry.writeBigUInt64LE(BigInt(dataOffset), at);
  return entry;
}

export function encodeGguf(metadata: Record<string, GgufValue>, tensors: Record<string, Tensor>): Buffer {
  const fields = {
    version: { value: 3 },
    tensor_count: { value: BigInt(Object.keys(tensors).length) },
    ...Object.fromEntries(Object.entries(metadata).map(([key, value]) => [key, typed(value)])),
  };
  let head = Buffer.from(serializeGgufMetadata(fields as GGUFTypedMetadata, { alignment: 1 }));
  let data = Buffer.alloc(0);
  for (const [name, tensor] of Object.entries(tensors)) {
    head = Buffer.concat([head, describeTensor(name, tensor, data.length)]);
    data = Buffer.concat([data, Buffer.from(new Float32Array(tensor.flat()).buffer)]);
  }
  return Buffer.concat([Buffer.concat([head], Math.ceil(head.length / ALIGNMENT) * ALIGNMENT), data]);
}
