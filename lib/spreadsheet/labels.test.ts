import {
  recogniseCategory,
  recogniseCondition,
  recogniseHeader,
} from '@/lib/domain/importing/import-labels';
import { commonTexts } from '@/lib/i18n/en/common';
import { importTexts } from '@/lib/i18n/en/import';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { common } from '@/lib/i18n/sv/common';
import { importing } from '@/lib/i18n/sv/import';
import { selling } from '@/lib/i18n/sv/selling';

test('every label that the site shows, in either language and any case, is recognised', () => {
  const tables = [
    [recogniseCategory, commonTexts.en.categories, common.categories],
    [recogniseCondition, commonTexts.en.conditions, common.conditions],
    [
      recogniseHeader,
      importTexts.en.fields,
      importing.fields,
      sellingTexts.en.fields,
      selling.fields,
    ],
  ] as const;
  for (const [recognise, ...dictionaries] of tables) {
    for (const [key, label] of dictionaries.flatMap((labels) => Object.entries<string>(labels)))
      expect([label, recognise(label), recognise(label.toUpperCase())]).toEqual([label, key, key]);
  }
});
