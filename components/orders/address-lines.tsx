import type { ReactNode } from 'react';
import { formatAddress } from '@/lib/domain/account/address';
import type { Parcel } from '@/lib/domain/orders/parcel';

export function AddressLines({ to }: { to: NonNullable<Parcel['shipTo']> }): ReactNode {
  return (
    <address>
      {formatAddress(to).map((line, index) => (
        <div key={index}>{line}</div>
      ))}
    </address>
  );
}
