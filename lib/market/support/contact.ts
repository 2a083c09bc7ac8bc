import { newId } from '@/lib/crypto/web-crypto';
import { contactSchema, type ContactForm } from '@/lib/domain/support/contact';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import { GUEST, writeAsAnyone, type Token } from '../actor';

export function sendContactMessage(token: Token, form: ContactForm): Promise<void> {
  return writeAsAnyone(token, (tables, visitorId) =>
    tables.put('contactMessages', {
      ...parseInput(contactSchema, form),
      id: newId(),
      accountId: visitorId === GUEST ? null : visitorId,
      status: 'open',
      createdAt: now(),
    }),
  );
}
