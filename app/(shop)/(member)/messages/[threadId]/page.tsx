import type { ReactNode } from 'react';
import { ThreadScreen } from '@/components/messages/thread-screen';
import { PLACEHOLDER_ID } from '@/lib/routing/routes';

export function generateStaticParams(): { threadId: string }[] {
  return [{ threadId: PLACEHOLDER_ID }];
}

export default function Page(): ReactNode {
  return <ThreadScreen />;
}
