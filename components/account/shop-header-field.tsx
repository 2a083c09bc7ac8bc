import type { ReactNode } from 'react';
import { ShopBanner } from '@/components/catalog/sellers/shop-banner';
import { useMember } from '@/components/session/member-guard';
import { Button } from '@/components/ui/controls/button';
import { useAction } from '@/components/ui/controls/use-action';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { FileDrop } from '@/components/ui/forms/file-drop';
import { Row, Stack } from '@/components/ui/layout/layout';
import { profileTexts } from '@/lib/i18n/en/profile';
import { setShopHeader } from '@/stores/catalog/sellers';
import { uploadPhoto } from '@/stores/photos/photos';
import { useTexts } from '@/stores/shell/language';

export function ShopHeaderField(): ReactNode {
  const t = useTexts(profileTexts).shopHeader;
  const { shopHeader } = useMember();
  const change = useAction(async (file: File | null) =>
    setShopHeader({ shopHeader: file && (await uploadPhoto(file)) }),
  );
  return (
    <Stack gap={2}>
      {shopHeader && <ShopBanner picture={shopHeader} />}
      <FileDrop
        name="shopHeader"
        accept="image/*"
        label={t.choose}
        hint={t.hint}
        onFiles={([file]) => file && change.run(file)}
      />
      {shopHeader && (
        <Row>
          <Button variant="quiet" size="small" onClick={() => change.run(null)}>
            {t.remove}
          </Button>
        </Row>
      )}
      <FailureAlert failure={change.failure} />
    </Stack>
  );
}
