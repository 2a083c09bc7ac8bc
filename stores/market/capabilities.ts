import { connection } from '@/lib/client/client';
import type { Capabilities } from '@/lib/domain/capabilities';
import { liveQuery } from './live-store';

const useReported = liveQuery('support.getCapabilities', { keepForBack: true });

/** Until the market has said, nothing is claimed. */
export function useCapabilities(): Partial<Capabilities> {
  return useReported(connection.capabilities ? null : {}).data ?? connection.capabilities ?? {};
}
