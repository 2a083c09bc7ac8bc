import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PhotoField } from '@/components/photos/photo-field';
import { usePhotoList } from '@/components/photos/use-photo-list';
import { useMember } from '@/components/session/member-guard';
import { UserText } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { EditAlert } from '@/components/ui/forms/edit-alert';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useIsMounted } from '@/components/ui/hooks/use-is-mounted';
import { Row, WithAside } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { useLeadOn } from '@/components/ui/navigation/use-is-on-show';
import type { GroupedListing } from '@/lib/domain/catalog/listing';
import { typedPrice, listingIntent, type ListingIntent } from '@/lib/domain/selling/listing-form';
import { toVariantForm } from '@/lib/domain/selling/variant-form';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useSamples, useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { BeforePublishing } from './before-publishing';
import { Guidelines } from './guidelines';
import { BusinessFields, ListingFields } from './listing-fields';
import { ListingPreview } from './listing-preview';
import { useListingForm } from './use-listing-form';
import { VariantGridPanel } from './variant-grid';

interface ListingEditorProps {
  listing?: GroupedListing;
  onPublished: (listingId: string) => void;
}

export function ListingEditor({ listing, onPublished }: ListingEditorProps): ReactNode {
  const t = useTexts(sellingTexts);
  const { categories, conditions } = useTexts(commonTexts);
  const leadOn = useLeadOn();
  const isMounted = useIsMounted();
  const [isLeaving, setLeaving] = useState(false);
  const form = useListingForm(listing, leave);
  const photos = usePhotoList(
    `imageUrl:${listing?.id ?? 'new'}`,
    () => form.read().images,
    (images) => form.set({ images }),
  );
  const { grid } = form;
  const { business } = useMember();
  const isTranslated = useSamples().inAnswer(listing) !== listing;
  const isUpdate = listingIntent(listing) === 'update';
  const isBusy = form.isPending || photos.isWorking || isLeaving;

  function leave(intent: ListingIntent, listingId: string): void {
    if (intent === 'publish') return onPublished(listingId);
    setLeaving(true);
    showNotice(intent === 'draft' ? t.draftSaved : t.saved);
    leadOn('/my-listings');
  }

  async function save(asDraft: boolean): Promise<void> {
    // A photo that is refused meanwhile must be heard of before the form goes.
    if (isLeaving || (photos.isWorking && !(await photos.whenPrepared()))) return;
    // The new rows have a price and a quantity that the seller has not seen.
    if (grid.addTyped()) return showNotice(t.variants.added);
    // An address that was typed but never added is surely meant to be in.
    if (isMounted() && photos.addTypedUrl()) form.save({ asDraft });
  }

  function clear(): void {
    form.startOver();
    photos.setTypedUrl('');
  }

  const startOver = (
    <Button size="small" onClick={clear}>
      {t.discard}
    </Button>
  );
  const updateLabel = listing?.status === 'rejected' ? t.resubmit : t.save;
  const [cheapest] = grid.rows
    .map((row) => row.form)
    .sort((a, b) => typedPrice(a.price) - typedPrice(b.price));
  const aside = (
    <>
      <ListingPreview
        form={{
          ...form.values,
          ...(grid.isShown && cheapest && { price: cheapest.price, size: '', colour: '' }),
        }}
      />
      <Guidelines />
    </>
  );

  return (
    <Page title={listing ? t.editTitle : t.createTitle}>
      <WithAside aside={aside}>
        <BeforePublishing />
        {listing?.rejectionReason && (
          <Alert tone="yellow">
            <strong>{t.rejected.what}</strong>
            <UserText>{t.rejected.why(listing.rejectionReason)}</UserText>
            <p>{t.rejected.how}</p>
          </Alert>
        )}
        {isTranslated && <Alert>{t.sampleInEnglish}</Alert>}
        {form.isRestored && <Alert action={startOver}>{t.restored}</Alert>}
        <Form form={{ ...form, submit: () => void save(false) }}>
          <Panel title={t.photos.title}>
            <PhotoField pictures={form.values.images} photos={photos} error={form.errors.images} />
          </Panel>
          <Panel title={t.about}>
            <ListingFields form={form.values} hasVariants={grid.isShown} />
            {!grid.isShown && (
              <Row>
                <Button
                  size="small"
                  variant="quiet"
                  onClick={() => grid.open(toVariantForm(form.read()))}
                >
                  <Plus />
                  {t.variants.open}
                </Button>
              </Row>
            )}
          </Panel>
          {grid.isShown && <VariantGridPanel grid={grid} error={form.errors.variants} />}
          {business && <BusinessFields />}
          <EditAlert
            form={form}
            labels={{ ...t.fields, images: t.photos.title }}
            choices={{ ...categories, ...conditions, ...t.vatRates }}
          />
          <Row gap={3}>
            <SubmitButton size="large" isBusy={isBusy}>
              {isUpdate ? updateLabel : t.publish}
            </SubmitButton>
            {!isUpdate && (
              <Button size="large" onClick={() => save(true)}>
                {t.saveDraft}
              </Button>
            )}
          </Row>
        </Form>
      </WithAside>
    </Page>
  );
}
