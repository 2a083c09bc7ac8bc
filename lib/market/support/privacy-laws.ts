import { PRIVACY_LAWS, type PrivacyLaw } from '@/lib/domain/admin/security';
import { read } from '@/lib/storage/browser/transaction';
import { readSecurity } from '../policy';

/** The laws whose rights the admin has chosen to describe on the privacy page. */
export async function listPrivacyLaws(): Promise<PrivacyLaw[]> {
  const settings = await read(readSecurity);
  return PRIVACY_LAWS.filter((law) => settings[`${law}Compliant`]);
}
