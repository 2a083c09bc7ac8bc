import type { KeyboardEvent, ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { FieldError, TextField } from '@/components/ui/forms/field';
import { FileDrop } from '@/components/ui/forms/file-drop';
import { useProblemText } from '@/components/ui/forms/use-validator';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import styles from './photo-field.module.css';
import { PhotoTiles } from './photo-tiles';
import type { PhotoList } from './use-photo-list';

interface PhotoFieldProps {
  pictures: PictureRef[];
  photos: PhotoList;
  error?: string;
}

export function PhotoField({ pictures, photos, error }: PhotoFieldProps): ReactNode {
  const t = useTexts(sellingTexts).photos;
  const { takesPictureAddresses } = useCapabilities();
  const problemText = useProblemText();

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    photos.addTypedUrl();
  }

  return (
    <>
      {pictures.length > 0 && <PhotoTiles pictures={pictures} photos={photos} />}
      <FileDrop
        name="photos"
        data-stands-for="images"
        label={t.choose}
        hint={t.dropHint}
        accept="image/*"
        multiple
        onFiles={photos.addFiles}
      />
      {photos.isWorking && <Note role="status">{t.working}</Note>}
      {photos.failures.map((failure, index) => (
        <FailureAlert key={index} failure={failure} />
      ))}
      <FieldError>{error}</FieldError>
      {takesPictureAddresses && (
        <div className={styles.url}>
          <TextField
            name="imageUrl"
            type="url"
            label={t.url}
            autoComplete="off"
            value={photos.typedUrl}
            error={photos.isUrlInvalid ? problemText('image-url-invalid') : undefined}
            onChange={(event) => photos.setTypedUrl(event.target.value)}
            onKeyDown={addOnEnter}
          />
          <Button onClick={photos.addTypedUrl}>{t.add}</Button>
        </div>
      )}
    </>
  );
}
