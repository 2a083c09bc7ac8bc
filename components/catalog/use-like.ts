import { useEffect, useState } from 'react';
import { useMembersOnly } from '@/components/session/use-members-only';
import { setLiked } from '@/stores/catalog/favourites';
import { useToken } from '@/stores/session/tokens';
import { showFailure } from '@/stores/shell/notices';

/** What a guest went to sign in for. */
let awaited: string | undefined;

/** A press shows at once, and until the market's answer has changed or the command has failed. */
export function useLike(
  listingId: string,
  isLiked: boolean,
): [isShown: boolean, press: () => void] {
  const membersOnly = useMembersOnly();
  const isMember = useToken() !== null;
  const [wanted, setWanted] = useState<boolean | null>(null);
  const [underWay, setUnderWay] = useState(0);
  if (underWay === 0 && wanted === isLiked) setWanted(null);
  const isShown = wanted ?? isLiked;

  async function toggle(): Promise<void> {
    setWanted(!isShown);
    setUnderWay((count) => count + 1);
    try {
      await setLiked({ listingId, isLiked: !isShown });
    } catch (error) {
      setWanted(null);
      throw error;
    } finally {
      setUnderWay((count) => count - 1);
    }
  }

  useEffect(() => {
    if (!isMember || awaited !== listingId) return;
    awaited = undefined;
    setLiked({ listingId, isLiked: true }).catch(showFailure);
  }, [isMember, listingId]);

  return [
    isShown,
    () => {
      if (!isMember) awaited = listingId;
      membersOnly(toggle);
    },
  ];
}
