import type { ParcelStatus } from './parcel-status';

export const DESK_TABS = ['toShip', 'sent', 'problems', 'returns', 'done'] as const;
export type DeskTab = (typeof DESK_TABS)[number];

const TABS: Record<ParcelStatus, DeskTab> = {
  processing: 'toShip',
  shipped: 'sent',
  delivered: 'sent',
  pending: 'problems',
  disputed: 'problems',
  withdrawn: 'returns',
  completed: 'done',
  refunded: 'done',
  returned: 'done',
  cancelled: 'done',
};

/** Where a parcel stands among its seller's sales. */
export function deskTabOf({ status }: { status: ParcelStatus }): DeskTab {
  return TABS[status];
}
