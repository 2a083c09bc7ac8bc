import { sampleInSwedish } from '@/lib/domain/sample-texts';
import { SAMPLE_ID_PREFIX } from './ids';
import { REMARKS, THREADS } from './swedish-talk';

// A text is known as a sample's by the row that it is in as well as by its words, since a member
// may well write "One size" or "Perfect, thank you." too.

type Part = Record<string, unknown>;
type Twin = (field: string, text: string) => string | undefined;

const ID_FIELDS = ['id', 'listingId', 'leadId', 'parcelId'];
const GOODS_FIELDS = ['title', 'editedFrom', 'description', 'size', 'sizes', 'material'];
const OPENINGS = new Set(Object.values(THREADS).flatMap((lines) => lines.map(([text]) => text)));

const ofGoods: Twin = (field, text) =>
  GOODS_FIELDS.includes(field) ? sampleInSwedish(text) : undefined;
const ofRemarks: Twin = (_field, text) => REMARKS.get(text);
const ofNothing: Twin = () => undefined;

function isPart(value: unknown): value is Part {
  return Object.prototype.toString.call(value) === '[object Object]';
}

const idOf = (person: unknown): unknown => isPart(person) && person.id;

/** A welcome thread's ids are random, so its lines are known by their place and their seller. */
function lineInSwedish(text: string, message: Part, around: unknown): string | undefined {
  const inThread = [around, message]
    .flat()
    .filter((other): other is Part => isPart(other) && other.threadId === message.threadId);
  const people = [
    ...inThread.map(({ senderId }) => senderId),
    idOf(message.recipient),
    isPart(around) && idOf(around.other),
  ];
  const lines = people.map((id) => THREADS[String(id)]?.[Number(message.number) - 1]);
  return lines.find((line) => line?.[0] === text)?.[1];
}

/** A part without an id, such as a cart line's product, belongs to the one that holds it. */
function twinFor(part: Part, around: unknown, inherited: Twin): Twin {
  if ('senderId' in part)
    return (field, text) =>
      field === 'content' && OPENINGS.has(text) ? lineInSwedish(text, part, around) : undefined;
  const ids = ID_FIELDS.map((field) => part[field]).filter((id) => typeof id === 'string');
  // Only the sample listings are numbered.
  if (ids.some((id) => /^\d+$/.test(id))) return ofGoods;
  if (ids.some((id) => id.startsWith(SAMPLE_ID_PREFIX))) return ofRemarks;
  return ids.length > 0 ? ofNothing : inherited;
}

/** Whatever has no sample text in it comes back as the same object. */
function translate(value: unknown, field: string, around: unknown, twin: Twin): unknown {
  if (typeof value === 'string') return twin(field, value) ?? value;
  if (Array.isArray(value)) {
    const items = value.map((item) => translate(item, field, value, twin));
    return items.some((item, index) => item !== value[index]) ? items : value;
  }
  if (!isPart(value)) return value;
  const own = twinFor(value, around, twin);
  const changes = Object.entries(value)
    .map(([name, inner]) => [name, translate(inner, name, value, own)] as const)
    .filter(([name, inner]) => inner !== value[name]);
  return changes.length > 0 ? { ...value, ...Object.fromEntries(changes) } : value;
}

const translated = new WeakMap<object, unknown>();

/** Any answer of the market's, with its sample texts in Swedish. Asked again, it gives the same object. */
export function answerInSwedish<Answer>(answer: Answer): Answer {
  if (typeof answer !== 'object' || answer === null) return answer;
  if (!translated.has(answer)) translated.set(answer, translate(answer, '', null, ofNothing));
  return translated.get(answer) as Answer;
}
