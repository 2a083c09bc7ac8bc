/** Whether a seller's listings go out without waiting for a moderator. */
export interface Trust {
  isTrusted: boolean;
  /** The listings that count towards it, so that approving one twice earns nothing. */
  approvedIds: string[];
}

export const NO_TRUST: Trust = { isTrusted: false, approvedIds: [] };
export const FULL_TRUST: Trust = { isTrusted: true, approvedIds: [] };

export function trustAfterApproving(trust: Trust, listingIds: string[], needed: number): Trust {
  const approvedIds = [...new Set([...trust.approvedIds, ...listingIds])];
  return trust.isTrusted || approvedIds.length >= needed ? FULL_TRUST : { ...trust, approvedIds };
}
