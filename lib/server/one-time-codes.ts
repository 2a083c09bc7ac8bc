import { TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import type { OneTimeCodes } from '@/lib/domain/session/session';
import { BRAND } from '@/lib/settings';

/** RFC 6238, as authenticator apps have it. A clock may be half a minute off. */
export const ONE_TIME_CODES: OneTimeCodes = {
  enrol(username) {
    const totp = new TOTP({ issuer: BRAND, label: username });
    return {
      secret: totp.secret.base32,
      picture: `data:image/svg+xml,${encodeURIComponent(renderSVG(totp.toString(), { border: 4 }))}`,
    };
  },
  stepOf(secret, token) {
    const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
    const offset = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
    return offset === null ? null : totp.counter({ timestamp }) + offset;
  },
};
