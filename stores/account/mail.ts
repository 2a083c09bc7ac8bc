import { useState } from 'react';
import type { InputOf } from '@/lib/client/client';
import { CODE_MINUTES } from '@/lib/domain/mail/code';
import { overlay } from '@/lib/domain/overlay';
import { MINUTE } from '@/lib/domain/time';
import { keepUnsent, readUnsent } from '../device/unsent';
import { usePreferences } from '../discretion/preferences';
import { command } from '../market/command';
import { adoptSession } from '../session/tokens';

/** A code that has been asked for, and not yet typed. */
export interface AwaitedCode {
  ticket: string;
  /** The address or the name, as it was typed. */
  sentTo: string;
  at: number;
}

const awaiting = (ticket: string, sentTo: string): AwaitedCode => ({
  ticket,
  sentTo,
  at: Date.now(),
});

/** Kept in the tab, since a phone may reload the page while its owner reads their mail. */
export function useAwaitedCode(
  ownerId: string,
  purpose: 'registration' | 'reset' | 'new-address' | 'own-address',
): [AwaitedCode | null, (awaited: AwaitedCode | null) => void] {
  const [awaited, setAwaited] = useState(() => {
    const kept = overlay(readUnsent(ownerId, purpose), { ticket: '', sentTo: '', at: 0 });
    return kept.at > Date.now() - CODE_MINUTES * MINUTE ? kept : null;
  });
  return [
    awaited,
    (next) => {
      keepUnsent(ownerId, purpose, next ?? undefined);
      setAwaited(next);
    },
  ];
}

const inMyLanguage = <Form>(
  form: Form,
): Form & Pick<InputOf<'account.setMailLanguage'>, 'language'> => ({
  ...form,
  language: usePreferences.getState().language,
});

export async function requestRegistration(
  form: InputOf<'account.requestRegistration'>,
): Promise<AwaitedCode> {
  return awaiting(await command('account.requestRegistration')(inMyLanguage(form)), form.email);
}

export async function confirmRegistration(
  form: InputOf<'account.confirmRegistration'>,
): Promise<void> {
  adoptSession(await command('account.confirmRegistration')(form));
  keepUnsent('guest', 'registration', undefined);
}

export async function requestPasswordReset(
  form: InputOf<'account.requestPasswordReset'>,
): Promise<AwaitedCode> {
  return awaiting(await command('account.requestPasswordReset')(form), form.emailOrUsername);
}

export async function resetPassword(form: InputOf<'account.resetPassword'>): Promise<void> {
  adoptSession(await command('account.resetPassword')(form));
  keepUnsent('guest', 'reset', undefined);
}

export async function requestEmailChange(
  form: InputOf<'account.requestEmailChange'>,
): Promise<AwaitedCode> {
  return awaiting(await command('account.requestEmailChange')(inMyLanguage(form)), form.email);
}

export const confirmEmailChange = command('account.confirmEmailChange');
export const resendCode = command('account.resendCode');
export const setMailTopic = command('account.setMailTopic');
