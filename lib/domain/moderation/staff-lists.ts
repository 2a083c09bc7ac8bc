import * as v from 'valibot';
import { LIMITS } from '../limits';
import { tidyLine } from '../text';
import { problem, textField, type TextSchema } from '../validation';

/** The lists that the staff keep. */
export interface StaffLists {
  watchWords: string[];
  savedReasons: string[];
}

/** Each list as a text, with one item on a line. */
export type ListsForm = Record<keyof StaffLists, string>;

export const DEFAULT_REASONS = [
  'Annonsen får inte innehålla kontaktuppgifter eller andra sätt att betala. / A listing may not give contact details or other ways to pay.',
  'Underkläder måste vara oanvända. / Underwear must be unused.',
  'Bilderna ska visa varan, inte en kropp. / The pictures must show the goods, not a body.',
  'Varan eller tjänsten får inte säljas här. / These goods or services may not be sold here.',
];

function linesField(separator: RegExp, longest: number): v.GenericSchema<string, string[]> {
  return v.pipe(
    textField(problem('list-long')),
    v.transform((text) => text.split(separator).map(tidyLine)),
    v.transform((lines) => [...new Set(lines.filter((line) => /[\p{L}\d]/u.test(line)))]),
    v.maxLength(LIMITS.listItems, problem('list-long')),
    v.check((lines) => lines.every(({ length }) => length <= longest), problem('list-long')),
  );
}

export const listsSchema = v.strictObject({
  watchWords: linesField(/[\n,;]/, LIMITS.shortText),
  savedReasons: linesField(/\n/, LIMITS.message),
});

const typedList: TextSchema = textField(problem('list-long'));

/** Only the shape of the form. */
export const typedListsSchema = v.strictObject({ watchWords: typedList, savedReasons: typedList });

export function toListsForm({ watchWords, savedReasons }: StaffLists): ListsForm {
  return { watchWords: watchWords.join('\n'), savedReasons: savedReasons.join('\n') };
}
