import type { ReactNode } from 'react';
import { TextField } from '@/components/ui/forms/field';
import type { SchemaForm } from '@/components/ui/forms/use-schema-form';
import { Columns } from '@/components/ui/layout/layout';
import type { Account } from '@/lib/domain/account/account';
import { formatPostalCode, type AddressForm } from '@/lib/domain/account/address';
import { addressTexts } from '@/lib/i18n/en/address';
import { useTexts } from '@/stores/shell/language';

export function savedAddressValues(account: Account): AddressForm {
  const { savedAddress } = account;
  const {
    name = '',
    email = account.email,
    address = '',
    postalCode = '',
    city = '',
  } = savedAddress ?? {};
  return { name, email, address, postalCode: formatPostalCode(postalCode), city };
}

export function AddressFields({ form: { field } }: { form: SchemaForm<AddressForm> }): ReactNode {
  const t = useTexts(addressTexts);
  return (
    <>
      <Columns>
        <TextField label={t.name} autoComplete="shipping name" required {...field('name')} />
        <TextField label={t.email} type="email" autoComplete="email" required {...field('email')} />
      </Columns>
      <TextField
        label={t.address}
        autoComplete="shipping address-line1"
        required
        {...field('address')}
      />
      <Columns>
        <TextField
          label={t.postalCode}
          autoComplete="shipping postal-code"
          inputMode="numeric"
          required
          {...field('postalCode')}
        />
        <TextField
          label={t.city}
          autoComplete="shipping address-level2"
          required
          {...field('city')}
        />
        <TextField label={t.country} name="country" value={t.sweden} readOnly />
      </Columns>
    </>
  );
}
