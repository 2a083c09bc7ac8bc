import { newId } from '@/lib/crypto/web-crypto';
import { PRIVACY_LAWS } from '@/lib/domain/admin/security';
import type { Capabilities } from '@/lib/domain/capabilities';
import { pick } from '@/lib/domain/pick';
import { contactSchema } from '@/lib/domain/support/contact';
import { now } from '@/lib/domain/time';
import { command, NO_INPUT, query } from '../operation';
import { currentProvider } from '../payments/providers';
import { readSecurity } from '../session/policy';

export const sendContactMessage = command({
  access: 'anyone',
  input: contactSchema,
  run: ({ tables, actor }, form) =>
    tables.put('contactMessages', {
      ...form,
      id: newId(),
      accountId: actor.account?.id ?? null,
      status: 'open',
      createdAt: now(),
    }),
});

/** The laws whose rights the admin has chosen to describe on the privacy page. */
export const listPrivacyLaws = query({
  access: 'anyone',
  input: NO_INPUT,
  async run({ tables }) {
    const settings = await readSecurity(tables);
    return PRIVACY_LAWS.filter((law) => settings[`${law}Compliant`]);
  },
  topics: () => ['settings'],
});

export const getCapabilities = query({
  access: 'anyone',
  input: NO_INPUT,
  run: async ({ setup }): Promise<Capabilities> => ({
    isDemo: setup.samples?.isDemo ?? false,
    ...pick(setup, 'isShared', 'takesPictureAddresses'),
    sendsMail: setup.sendMail !== undefined,
    provider: currentProvider(setup),
    publishableKey: setup.gateway?.publishableKey ?? null,
  }),
  topics: () => [],
});
