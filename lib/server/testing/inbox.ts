import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on a loopback port, which it keeps when it is closed and opened again. */
export class Inbox {
  readonly mails = [];
  private readonly events = new EventEmitter();
  private readonly taken = new Set();
  private server;
  private port = 0;

  async open() {
    this.server = new SMTPServer({
      authOptional: true,
      disableReverseLookup: true,
      disabledCommands: ['STARTTLS'],
      closeTimeout: 100,
      onRcptTo: ({ address }, _session, done) =>
        done(
          address.startsWith('nobody@')
            ? Object.assign(new Error(address), { responseCode: 550 })
            : null,
        ),
      onData: async (stream, { envelope }, done) => {
        this.mails.push({
          ...(await simpleParser(stream)),
          recipients: envelope.rcptTo.map(({ address }) => address),
        });
        this.events.emit('mail');
        done();
      },
    });
    // A shop that is killed resets its connection.
    this.server.on('error', () => undefined);
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.server.address().port;
    return this;
  }

  close() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  get settings() {
    return { SMTP_URL: `smtp://127.0.0.1:${this.port}` };
  }

  /** Waits for a mail that has not been asked for before. */
  async next(address: string, subject: RegExp) {
    for (;;) {
      const mail = this.mails.find(
        (each) =>
          !this.taken.has(each) && each.recipients.join() === address && subject.test(each.subject),
      );
      if (mail) return (this.taken.add(mail), mail);
      await once(this.events, 'mail');
    }
  }

  async nextCode(address: string) {
    return /\d{6}/.exec((await this.next(address, /^(Your code|Din kod)$/)).text)![0];
  }
}
