import { createTransport, type Transporter } from 'nodemailer';
import { NO_ANSWER, Setback } from '@/lib/domain/jobs/job';
import type { SendMail } from '@/lib/domain/mail/letter';
import { compose } from './compose';

const TIMEOUT = 15_000;

/** The server's own words can quote the address, so only its number is kept. */
function toSetback(error: unknown): Setback {
  const { responseCode, command } = error as { responseCode?: number; command?: string };
  if (!responseCode) return new Setback(NO_ANSWER);
  // Any other refusal is about the shop's own settings, and comes right with them.
  return new Setback(`smtp-${responseCode}`, responseCode >= 500 && command === 'RCPT TO');
}

function transportTo(url: string): Transporter {
  return createTransport({
    url,
    connectionTimeout: TIMEOUT,
    greetingTimeout: TIMEOUT,
    socketTimeout: TIMEOUT,
  });
}

/** Connects and signs in, and sends nothing. */
export async function verifySmtp(url: string): Promise<void> {
  await transportTo(url).verify();
}

export function smtpMailer(url: string, from: string | undefined, publicUrl: string): SendMail {
  const { hostname } = new URL(publicUrl);
  const transport = transportTo(url);
  return async (envelope) => {
    const { unsubscribeUrl, ...content } = await compose(envelope, publicUrl);
    const mail = {
      ...content,
      from: from ?? `no-reply@${hostname}`,
      to: { name: '', address: envelope.address },
      messageId: `<${envelope.id}@${hostname}>`,
      headers: {
        'Auto-Submitted': 'auto-generated',
        ...(unsubscribeUrl && {
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
    };
    await transport.sendMail(mail).catch((error: unknown) => {
      throw toSetback(error);
    });
  };
}
