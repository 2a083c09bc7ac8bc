import { useState, type ReactNode } from 'react';
import type { LoginForm } from '@/lib/domain/account/account-forms';
import { appealByLogin, useStatementsByLogin } from '@/stores/safety/statements';
import { StatementList } from './statement-list';

/** For someone who cannot sign in. It takes the login that was just refused. */
export function SuspensionStatements({ emailOrUsername, password }: LoginForm): ReactNode {
  const [login] = useState({ emailOrUsername, password });
  const [page, setPage] = useState(1);
  const statements = useStatementsByLogin({ ...login, page });
  // A suspension from version 1 has none.
  if (statements.data?.total === 0) return null;
  return (
    <StatementList
      from={statements}
      onPageChange={setPage}
      onAppeal={(form) => appealByLogin({ ...login, ...form }).then(statements.retry)}
    />
  );
}
