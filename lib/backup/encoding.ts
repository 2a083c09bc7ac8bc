const CHUNK = 0x8000;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  // In pieces, since a call takes only so many arguments.
  for (let start = 0; start < bytes.length; start += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** A row that JSON can hold: each Blob field becomes `{ $blob: base64, type }`. */
export async function packRow(row: object): Promise<object> {
  const packed: Record<string, unknown> = { ...row };
  for (const [name, value] of Object.entries(packed)) {
    if (!(value instanceof Blob)) continue;
    packed[name] = { $blob: toBase64(new Uint8Array(await value.arrayBuffer())), type: value.type };
  }
  return packed;
}

export function unpackRow(row: object): object {
  const fields = Object.entries(row).map(
    ([name, value]: [string, { $blob?: string; type?: string } | null]) => [
      name,
      typeof value?.$blob === 'string'
        ? new Blob([fromBase64(value.$blob)], { type: value.type })
        : value,
    ],
  );
  return Object.fromEntries(fields) as object;
}

/** A file's lines without holding it all as one string, which a backup with photos would outgrow. */
export async function* readLines(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first = '', ...rest] = chunk.value.split('\n');
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? '';
    yield* lines.map((line) => line.trim()).filter(Boolean);
  }
  if (unfinished.trim()) yield unfinished.trim();
}
