import type { ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Avatar } from '@/components/ui/content/avatar';
import { Button } from '@/components/ui/controls/button';
import { useAction } from '@/components/ui/controls/use-action';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { FileDrop } from '@/components/ui/forms/file-drop';
import { Stack } from '@/components/ui/layout/layout';
import { profileTexts } from '@/lib/i18n/en/profile';
import { setAvatar } from '@/stores/account/account';
import { uploadPhoto } from '@/stores/photos/photos';
import { useTexts } from '@/stores/shell/language';
import styles from './avatar-field.module.css';

export function AvatarField(): ReactNode {
  const t = useTexts(profileTexts).avatar;
  const account = useMember();
  const change = useAction(async (file: File | null) =>
    setAvatar({ avatar: file && (await uploadPhoto(file)) }),
  );
  return (
    <>
      <div className={styles.field}>
        <Stack gap={1}>
          <Avatar person={account} size="large" />
          {account.avatar && (
            <Button variant="quiet" size="small" onClick={() => change.run(null)}>
              {t.remove}
            </Button>
          )}
        </Stack>
        <FileDrop
          name="avatar"
          accept="image/*"
          label={t.choose}
          hint={t.hint}
          onFiles={([file]) => file && change.run(file)}
        />
      </div>
      <FailureAlert failure={change.failure} />
    </>
  );
}
