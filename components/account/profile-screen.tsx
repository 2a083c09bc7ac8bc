'use client';

import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useMember } from '@/components/session/member-guard';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { Checkbox, FieldGroup } from '@/components/ui/forms/choice';
import { TextArea, TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useSchemaForm } from '@/components/ui/forms/use-schema-form';
import { Columns, Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { sellerType } from '@/lib/domain/account/account';
import { addressSchema } from '@/lib/domain/account/address';
import { profileSchema } from '@/lib/domain/account/profile-form';
import { commonTexts } from '@/lib/i18n/en/common';
import { profileTexts } from '@/lib/i18n/en/profile';
import { sellerPath } from '@/lib/routing/routes';
import { saveAddress, saveProfile } from '@/stores/profile';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import { AddressFields, savedAddressValues } from './address-fields';
import { AvatarField } from './avatar-field';

function PublicDetails(): ReactNode {
  const t = useTexts(profileTexts);
  const { sellerTypes } = useTexts(commonTexts);
  const account = useMember();
  const { field, submit, isPending, failure, api } = useSchemaForm(
    profileSchema,
    (form) => saveProfile(form).then(() => showNotice(t.saved)),
    {
      city: account.city,
      bio: account.bio,
      sellerType: sellerType(account),
      businessName: account.business?.name ?? '',
      organisationNumber: account.business?.organisationNumber ?? '',
    },
  );
  const isBusiness = useWatch({ control: api.control, name: 'sellerType' }) === 'business';

  return (
    <Panel title={t.publicTitle} subtitle={t.publicLead}>
      <AvatarField />
      <Form onSubmit={submit}>
        <TextField label={t.city} optional {...field('city')} />
        <TextArea label={t.bio} rows={3} optional {...field('bio')} />
        <FieldGroup label={t.sellingAs}>
          <Checkbox
            type="radio"
            value="private"
            label={sellerTypes.private}
            {...api.register('sellerType')}
          />
          <Checkbox
            type="radio"
            value="business"
            label={sellerTypes.business}
            hint={t.businessHint}
            {...api.register('sellerType')}
          />
        </FieldGroup>
        {isBusiness && (
          <Columns>
            <TextField
              label={t.businessName}
              autoComplete="organization"
              required
              {...field('businessName')}
            />
            <TextField label={t.organisationNumber} required {...field('organisationNumber')} />
          </Columns>
        )}
        <FailureAlert failure={failure} />
        <Row>
          <SubmitButton isPending={isPending}>{t.save}</SubmitButton>
        </Row>
      </Form>
    </Panel>
  );
}

function SavedAddress(): ReactNode {
  const t = useTexts(profileTexts).address;
  const account = useMember();
  const form = useSchemaForm(
    addressSchema,
    (address) => saveAddress(address).then(() => showNotice(t.saved)),
    savedAddressValues(account),
  );

  async function forget(): Promise<void> {
    await saveAddress(null);
    form.api.reset(savedAddressValues({ ...account, savedAddress: null }));
  }

  return (
    <Panel title={t.title} subtitle={t.lead}>
      <Form onSubmit={form.submit}>
        <AddressFields form={form} />
        <FailureAlert failure={form.failure} />
        <Row>
          <SubmitButton isPending={form.isPending}>{t.save}</SubmitButton>
          {account.savedAddress && (
            <Button onClick={() => forget().catch(showFailure)}>{t.forget}</Button>
          )}
        </Row>
      </Form>
    </Panel>
  );
}

export function ProfileScreen(): ReactNode {
  const t = useTexts(profileTexts);
  const { username } = useMember();
  return (
    <Page
      title={t.title}
      lead={username}
      width="medium"
      actions={<ButtonLink href={sellerPath(username)}>{t.viewPublic}</ButtonLink>}
    >
      <PublicDetails />
      <SavedAddress />
    </Page>
  );
}
