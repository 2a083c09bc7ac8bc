import type { SettingChange } from '@/lib/domain/admin/audit';
import { applyEdit, editSchema } from '@/lib/domain/edit';
import { DEFAULT_WATCH_WORDS } from '@/lib/domain/moderation/flags';
import {
  DEFAULT_REASONS,
  listsSchema,
  toListsForm,
  typedListsSchema,
  type StaffLists,
} from '@/lib/domain/moderation/staff-lists';
import { parseInput } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { audit } from '../admin/audit';
import { command, NO_INPUT, query } from '../operation';

export async function readStaffLists(tables: Reader): Promise<StaffLists> {
  const { watchWords = DEFAULT_WATCH_WORDS, savedReasons = DEFAULT_REASONS } =
    (await tables.get('staffLists', 'lists')) ?? {};
  return { watchWords, savedReasons };
}

export const getLists = query({
  access: 'staff',
  input: NO_INPUT,
  run: ({ tables }) => readStaffLists(tables),
  topics: () => ['staff:lists'],
});

/** From what was taken out, to what was put in. */
function listChanges(before: StaffLists, after: StaffLists): SettingChange[] {
  const onlyIn = (one: string[], other: string[]): string =>
    one.filter((item) => !other.includes(item)).join(', ');
  return (['watchWords', 'savedReasons'] as const)
    .map((name) => ({
      name,
      from: onlyIn(before[name], after[name]),
      to: onlyIn(after[name], before[name]),
    }))
    .filter(({ from, to }) => from || to);
}

/** Returns the form as it is now saved. */
export const saveLists = command({
  access: 'staff',
  input: editSchema(typedListsSchema),
  async run(context, edit) {
    const before = await readStaffLists(context.tables);
    const lists = parseInput(listsSchema, applyEdit(edit, toListsForm(before)));
    await context.tables.put('staffLists', { ...lists, key: 'lists' });
    await audit(context, 'save-lists', { changes: listChanges(before, lists) });
    return toListsForm(lists);
  },
});
