import { loginKey } from '@/lib/domain/account/account';
import type { AuditEntry } from '@/lib/domain/admin/audit';
import type { SecuritySettings } from '@/lib/domain/admin/security';
import type { StaffAccount } from '@/lib/domain/session/session';
import type { ContactMessage } from '@/lib/domain/support/contact';
import type { Instant } from '@/lib/domain/time';
import { table } from './definition';

export const ADMIN_TABLES = {
  // `restored` stays until the ledger has been checked, and holds the money jobs back.
  meta: table<{ key: 'seeded' | 'opened' | 'restored'; at: Instant }>()({
    key: 'key',
    columns: { key: 'text', at: 'time' },
  }),
  settings: table<SecuritySettings & { key: 'security' }>()({
    key: 'key',
    columns: {
      key: 'text',
      enforceHttps: 'boolean',
      enableCsp: 'boolean',
      rateLimit: 'integer',
      sessionTimeout: 'integer',
      twoFactorAuth: 'boolean',
      reviewListings: 'boolean',
      trustAfter: 'integer',
      dataEncryption: 'boolean',
      gdprCompliant: 'boolean',
      ccpaCompliant: 'boolean',
      pdpaCompliant: 'boolean',
      lgpdCompliant: 'boolean',
    },
  }),
  staff: table<StaffAccount>()({
    key: 'id',
    unique: ['usernameKey'],
    columns: {
      id: 'text',
      username: 'text',
      role: 'text',
      passwordHash: 'text | null',
      authenticator: 'object | absent',
      createdAt: 'time',
    },
    derived: { usernameKey: ['text', ({ username }) => loginKey(username)] },
  }),
  auditLog: table<AuditEntry>()({
    key: 'id',
    indexes: ['number', 'accountId', 'listingId'],
    columns: {
      id: 'text',
      number: 'integer',
      action: 'text',
      createdAt: 'time',
      staffId: 'text | absent',
      accountId: 'text | absent',
      listingId: 'text | absent',
      referenceId: 'text | absent',
      status: 'text | absent',
      reason: 'text | absent',
      count: 'integer | absent',
      changes: 'list | absent',
    },
  }),
  contactMessages: table<ContactMessage>()({
    key: 'id',
    indexes: ['status,createdAt', 'accountId'],
    columns: {
      id: 'text',
      accountId: 'text | null',
      name: 'text',
      email: 'text',
      subject: 'text',
      message: 'text',
      language: 'text | absent',
      answers: 'list | absent',
      status: 'text',
      createdAt: 'time',
    },
  }),
};
