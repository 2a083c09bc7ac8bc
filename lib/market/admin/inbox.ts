import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import { mapPage } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import { contactSchema } from '@/lib/domain/support/contact';
import { now } from '@/lib/domain/time';
import { idField, pageField } from '@/lib/domain/validation';
import { requireMail } from '../mail/codes';
import { postTo } from '../mail/post';
import { command, query } from '../operation';
import { audit } from './audit';

const statusField = v.picklist(['open', 'done']);

export const listInbox = query({
  access: 'staff',
  input: v.strictObject({ tab: v.optional(statusField, 'open'), page: pageField }),
  async run({ tables }, { tab, page }) {
    const enquiries = await mapPage(
      await tables.page('contactMessages', 'status,createdAt', [tab], page),
      async (enquiry) =>
        pick(
          enquiry,
          'id',
          'accountId',
          'name',
          'email',
          'subject',
          'message',
          'answers',
          'status',
          'createdAt',
        ),
    );
    const counts = {
      open: await tables.count('contactMessages', 'status,createdAt', ['open']),
      done: await tables.count('contactMessages', 'status,createdAt', ['done']),
    };
    return { ...enquiries, counts };
  },
  topics: () => ['staff:inbox'],
});

export const setInboxStatus = command({
  access: 'staff',
  input: v.strictObject({ enquiryId: idField, status: statusField }),
  async run(context, { enquiryId, status }) {
    const enquiry = await context.tables.get('contactMessages', enquiryId);
    if (!enquiry) throw new Failure('gone');
    if (enquiry.status === status) return;
    await context.tables.put('contactMessages', { ...enquiry, status });
    const action = status === 'done' ? 'close-enquiry' : 'reopen-enquiry';
    await audit(context, action, { referenceId: enquiryId });
  },
});

/** Mails the answer, and marks the enquiry as done. */
export const answerEnquiry = command({
  access: 'staff',
  input: v.strictObject({ enquiryId: idField, message: contactSchema.entries.message }),
  async run(context, { enquiryId, message: text }) {
    const { tables, setup, actor } = context;
    requireMail(setup);
    const enquiry = await tables.get('contactMessages', enquiryId);
    if (!enquiry) throw new Failure('gone');
    const { email: address, language = 'en', answers = [] } = enquiry;
    if (answers.at(-1)?.text === text) return;
    await tables.put('contactMessages', {
      ...enquiry,
      answers: [...answers, { text, at: now(), staffName: actor.username }],
      status: 'done',
    });
    await postTo(
      tables,
      { address, language },
      { kind: 'answer', answer: { enquiryId, index: answers.length } },
    );
    await audit(context, 'answer-enquiry', { referenceId: enquiryId });
  },
});
