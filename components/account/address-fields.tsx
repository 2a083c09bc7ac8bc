import type { ReactNode } from 'react';
import { TextField } from '@/components/ui/forms/field';
import { Columns } from '@/components/ui/layout/layout';
import { addressTexts } from '@/lib/i18n/en/address';
import { useTexts } from '@/stores/shell/language';

export function AddressFields(): ReactNode {
  const t = useTexts(addressTexts);
  return (
    <>
      <Columns>
        <TextField label={t.name} autoComplete="shipping name" required name="name" />
        <TextField label={t.email} type="email" autoComplete="email" required name="email" />
      </Columns>
      <TextField label={t.address} autoComplete="shipping address-line1" required name="address" />
      <TextField
        label={t.address2}
        autoComplete="shipping address-line2"
        optional
        name="address2"
      />
      <Columns>
        <TextField
          label={t.postalCode}
          autoComplete="shipping postal-code"
          inputMode="numeric"
          required
          name="postalCode"
        />
        <TextField label={t.city} autoComplete="shipping address-level2" required name="city" />
        <TextField label={t.country} name="country" value={t.sweden} readOnly />
      </Columns>
    </>
  );
}
