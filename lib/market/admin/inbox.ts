import { Failure } from '@/lib/domain/failure';
import { paginate, type Page } from '@/lib/domain/paging';
import type { ContactMessage } from '@/lib/domain/support/contact';
import { newestFirst } from '@/lib/domain/time';
import type { Token } from '../actor';
import { audit, readAsAdmin, writeAsAdmin } from './guard';

type Status = ContactMessage['status'];

export function listInbox(
  token: Token,
  tab: Status,
  page: number,
): Promise<Page<ContactMessage> & { counts: Record<Status, number> }> {
  return readAsAdmin(token, async (tables) => {
    const [open, done] = await Promise.all([
      tables.where('contactMessages', 'status', 'open'),
      tables.where('contactMessages', 'status', 'done'),
    ]);
    return {
      ...paginate({ open, done }[tab].sort(newestFirst), page),
      counts: { open: open.length, done: done.length },
    };
  });
}

export function setInboxStatus(token: Token, id: string, status: Status): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    const message = await tables.get('contactMessages', id);
    if (!message) throw new Failure('gone');
    await tables.put('contactMessages', { ...message, status });
    await audit(tables, status === 'done' ? 'close-enquiry' : 'reopen-enquiry', {
      referenceId: id,
    });
  });
}
