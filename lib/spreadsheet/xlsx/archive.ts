import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';

/** Small, since each slice can unpack to a thousand times its size before the next check. */
const SLICE = 512;
const MOST_UNPACKED = LIMITS.unpackedMegabytes * 2 ** 20;

/** Far more than any sheet within the limits has. */
const MOST_ELEMENTS = 3_000_000;
const DEEPEST = 40;

/** An element that has ended. Names are without their prefixes. */
export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  /** Its own text, not its children's. */
  text: string;
  parent: Element | undefined;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** A zip file of XML parts, each unpacked only as far as it is read. */
export class Archive {
  readonly names = new Set<string>();
  private unpacked = 0;
  private elements = 0;

  constructor(private readonly bytes: Uint8Array) {
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (originalSize > MOST_UNPACKED) throw new Failure('sheet-bloated');
        this.names.add(name);
        return false;
      },
    });
  }

  /** In the order that they end, so children come before their parent. None for a missing part. */
  *elementsOf(part: string): Generator<Element, void> {
    if (!this.names.has(part)) return;
    const ended: Element[] = [];
    let current: Element | undefined;
    let depth = 0;
    const addText = (text: string): void => void (current && (current.text += text));
    const parser = new SaxesParser({ xmlns: false, position: false });
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > DEEPEST) throw new Failure('sheet-damaged');
      if (++this.elements > MOST_ELEMENTS) throw new Failure('sheet-dense');
      current = { name: localName(name), attributes, text: '', parent: current };
    });
    parser.on('text', addText);
    parser.on('cdata', addText);
    parser.on('closetag', () => {
      if (current) ended.push(current);
      current = current?.parent;
      depth--;
    });
    for (const text of this.textOf(part)) {
      parser.write(text);
      yield* ended.splice(0);
    }
    parser.close();
  }

  /** Counts the bytes that really come out, since the sizes that an archive states can be false. */
  private *textOf(part: string): Generator<string, void> {
    const decoder = new TextDecoder();
    const texts: string[] = [];
    let isDone = false;
    const archive = new Unzip((entry) => {
      if (entry.name !== part) return;
      entry.ondata = (error, chunk, isLast) => {
        if (error) throw error;
        if ((this.unpacked += chunk.length) > MOST_UNPACKED) throw new Failure('sheet-bloated');
        texts.push(decoder.decode(chunk, { stream: true }));
        isDone = isLast;
      };
      entry.start();
    });
    archive.register(UnzipInflate);
    for (let start = 0; !isDone && start < this.bytes.length; start += SLICE) {
      archive.push(this.bytes.subarray(start, start + SLICE), start + SLICE >= this.bytes.length);
      yield* texts.splice(0);
    }
  }
}
