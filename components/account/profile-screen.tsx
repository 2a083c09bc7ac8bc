'use client';

import type { ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Note } from '@/components/ui/content/text';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { Checkbox, FieldGroup } from '@/components/ui/forms/choice';
import { EditAlert } from '@/components/ui/forms/edit-alert';
import { TextArea, TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useEditForm } from '@/components/ui/forms/use-edit-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { Columns, Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { addressSchema, savedAddressForm } from '@/lib/domain/account/address';
import { isPersonalNumber, profileSchema, toProfileForm } from '@/lib/domain/account/profile-form';
import { pick } from '@/lib/domain/pick';
import { addressTexts } from '@/lib/i18n/en/address';
import { commonTexts } from '@/lib/i18n/en/common';
import { profileTexts } from '@/lib/i18n/en/profile';
import { sellerPath } from '@/lib/routing/routes';
import { forgetAddress, saveAddress, saveProfile } from '@/stores/account/account';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import { AddressFields } from './address-fields';
import { AvatarField } from './avatar-field';
import { ShopHeaderField } from './shop-header-field';

function BusinessContactFields(): ReactNode {
  const t = useTexts(profileTexts);
  return (
    <>
      <TextField label={t.businessAddress} hint={t.contactHint} name="businessAddress" />
      <Columns>
        <TextField
          label={t.businessPhone}
          type="tel"
          autoComplete="work tel"
          name="businessPhone"
        />
        <TextField
          label={t.businessEmail}
          type="email"
          autoComplete="work email"
          name="businessEmail"
        />
      </Columns>
      <Checkbox label={t.paysReturns} name="paysReturns" />
    </>
  );
}

function PublicDetails(): ReactNode {
  const t = useTexts(profileTexts);
  const { sellerTypes } = useTexts(commonTexts);
  const account = useMember();
  const form = useEditForm({
    saved: toProfileForm(account),
    validate: useValidator(profileSchema),
    async onSave(edit) {
      const stored = await saveProfile(edit);
      showNotice(t.saved);
      return stored;
    },
  });
  const { isShared } = useCapabilities();
  const isBusiness = form.values.sellerType === 'business';

  return (
    <Panel title={t.publicTitle} subtitle={t.publicLead}>
      <AvatarField />
      <ShopHeaderField />
      <Form form={form}>
        <TextField label={t.shopName} hint={t.shopNameHint} optional name="shopName" />
        <TextField label={t.city} optional name="city" />
        <TextArea label={t.bio} rows={3} optional name="bio" />
        <FieldGroup label={t.sellingAs}>
          <Checkbox type="radio" value="private" label={sellerTypes.private} name="sellerType" />
          <Checkbox
            type="radio"
            value="business"
            label={sellerTypes.business}
            hint={t.businessHint}
            name="sellerType"
          />
        </FieldGroup>
        {isShared && !isBusiness && <Checkbox {...t.findable} name="isFindable" />}
        {isShared && isBusiness && <Note>{t.findableBusiness}</Note>}
        {isBusiness && (
          <Columns>
            <TextField
              label={t.businessName}
              autoComplete="organization"
              required
              name="businessName"
            />
            <TextField label={t.organisationNumber} required name="organisationNumber" />
          </Columns>
        )}
        {isBusiness && isPersonalNumber(form.values.organisationNumber) && (
          <Checkbox {...t.personalNumber} name="publishesPersonalNumber" />
        )}
        {isBusiness && <BusinessContactFields />}
        <EditAlert
          form={form}
          labels={{
            ...pick(t, 'city', 'bio', 'businessName', 'organisationNumber', 'paysReturns'),
            ...pick(t, 'shopName', 'businessAddress', 'businessPhone', 'businessEmail'),
            sellerType: t.sellingAs,
            isFindable: t.findable.label,
          }}
          choices={sellerTypes}
        />
        <Row>
          <SubmitButton>{t.save}</SubmitButton>
        </Row>
      </Form>
    </Panel>
  );
}

function SavedAddress(): ReactNode {
  const t = useTexts(profileTexts).address;
  const account = useMember();
  const labels = useTexts(addressTexts);
  const form = useEditForm({
    saved: savedAddressForm(account),
    validate: useValidator(addressSchema),
    async onSave(edit) {
      const stored = await saveAddress(edit);
      showNotice(t.saved);
      return stored;
    },
  });

  async function forget(): Promise<void> {
    await forgetAddress();
    form.startFrom(savedAddressForm({ ...account, savedAddress: null }));
  }

  return (
    <Panel title={t.title} subtitle={t.lead}>
      <Form form={form}>
        <AddressFields />
        <EditAlert form={form} labels={labels} />
        <Row>
          <SubmitButton>{t.save}</SubmitButton>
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
