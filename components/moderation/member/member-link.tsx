import type { ReactNode } from 'react';
import { Username } from '@/components/admin/users/username';
import { Link } from '@/components/ui/navigation/link';
import type { Person } from '@/lib/domain/account/account';
import { commonTexts } from '@/lib/i18n/en/common';
import { withQuery } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';

/** Leads to the member's page in the admin. */
export function MemberLink({
  person,
}: {
  person: Pick<Person, 'id' | 'username'> | null;
}): ReactNode {
  const { deletedAccount } = useTexts(commonTexts);
  if (!person) return deletedAccount;
  return (
    <Link href={withQuery('/admin/member', { id: person.id })}>
      <Username>{person.username}</Username>
    </Link>
  );
}
