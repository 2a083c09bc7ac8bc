import { useState } from 'react';
import { useTimeout } from '@/components/ui/hooks/use-timeout';
import { DURATIONS } from '@/lib/timing';
import { addToCart } from '@/stores/cart/cart';
import { showFailure } from '@/stores/shell/notices';

/** `isAdded` holds for a moment after the cart has really taken the item. */
export function useAddToCart(listingId: string): { add: () => Promise<void>; isAdded: boolean } {
  const [timesAdded, setTimesAdded] = useState(0);
  useTimeout(timesAdded, DURATIONS.addedToCart, () => setTimesAdded(0));

  function add(): Promise<void> {
    return addToCart({ listingId }).then(
      () => setTimesAdded((times) => times + 1),
      (error: unknown) => {
        setTimesAdded(0);
        showFailure(error);
      },
    );
  }

  return { add, isAdded: timesAdded > 0 };
}
