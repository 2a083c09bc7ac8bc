import { useState } from 'react';
import { connection, send } from '@/lib/client/client';
import type { Capabilities } from '@/lib/domain/capabilities';
import { liveQuery, type Live } from './live-store';

const useReported = liveQuery('support.getCapabilities', { keepForBack: true });

/** For a screen that cannot do without them. */
export function useLiveCapabilities(): Live<Capabilities> {
  const reported = useReported(connection.capabilities ? null : {});
  // They are the same for everyone, so they stay while they are asked for again after a sign-in.
  const [known, setKnown] = useState(connection.capabilities ?? undefined);
  if (reported.data && reported.data !== known) setKnown(reported.data);
  return { ...reported, data: reported.data ?? known };
}

/** Until the market has said, nothing is claimed. */
export function useCapabilities(): Partial<Capabilities> {
  return useLiveCapabilities().data ?? {};
}

/** For a form, which may be sent before the page has heard. */
export async function sendsMail(): Promise<boolean> {
  return (connection.capabilities ?? (await send(null, 'support.getCapabilities', {})).answer)
    .sendsMail;
}
