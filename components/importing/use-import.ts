import { useEffect, useMemo, useState } from 'react';
import { resetList } from '@/components/ui/navigation/use-list';
import { Failure, toFailure } from '@/lib/domain/failure';
import type { ImportRow, NamedPhoto, PreviewedRow } from '@/lib/domain/importing/import-row';
import { isPhoto } from '@/lib/photos/is-photo';
import { readSheetInWorker } from '@/lib/spreadsheet/read-in-worker';
import {
  findClash,
  guessMapping,
  toImportRows,
  type Mapping,
  type ReadChoices,
  type Sheet,
} from '@/lib/spreadsheet/sheet';
import { previewImport, runImport } from '@/stores/importing/imports';
import { discardUploads, uploadPhoto } from '@/stores/photos/photos';
import { showFailure } from '@/stores/shell/notices';

export interface Source {
  file: File;
  sheet: Sheet;
  mapping: Mapping;
}

export interface ImportState {
  source: Source | null;
  photoCount: number;
  /** Undefined while it is being worked out, or while two columns claim one field. */
  plan: PreviewedRow[] | undefined;
  /** Set while files are being read, and without a share while the rows are stored all at once. */
  progress: { share?: number } | null;
  failures: Failure[];
  addFiles: (files: File[]) => Promise<void>;
  setMapping: (mapping: Mapping) => void;
  /** If the file cannot be read that way, it stays as it was read before. */
  readAgain: (choices: ReadChoices) => Promise<void>;
  /** Returns how many listings were stored, or null if none could be. */
  run: () => Promise<number | null>;
  clear: () => void;
}

export function useImport(): ImportState {
  const [source, setSource] = useState<Source | null>(null);
  const [photos, setPhotos] = useState<NamedPhoto[]>([]);
  const [progress, setProgress] = useState<ImportState['progress']>(null);
  const [failures, setFailures] = useState<Failure[]>([]);
  const [preview, setPreview] = useState<{ of: { rows: ImportRow[] }; plan: PreviewedRow[] }>();
  const given = useMemo(
    () =>
      source &&
      !findClash(source.mapping) && { rows: toImportRows(source.sheet, source.mapping), photos },
    [source, photos],
  );

  useEffect(() => {
    if (!given) return;
    let isCurrent = true;
    previewImport(given).then(
      (plan) => isCurrent && setPreview({ of: given, plan }),
      (error: unknown) => isCurrent && setFailures([toFailure(error)]),
    );
    return () => {
      isCurrent = false;
    };
  }, [given]);

  async function read(file: File, choices: ReadChoices = {}): Promise<void> {
    const sheet = await readSheetInWorker(file, choices);
    resetList();
    setSource({ file, sheet, mapping: guessMapping(sheet) });
  }

  async function readAgain(choices: ReadChoices): Promise<void> {
    if (!source) return;
    setFailures([]);
    setProgress({});
    await read(source.file, choices).catch((error: unknown) => setFailures([toFailure(error)]));
    setProgress(null);
  }

  async function addFiles(files: File[]): Promise<void> {
    const refused: Failure[] = [];
    const added: NamedPhoto[] = [];
    if (files.filter((file) => !isPhoto(file)).length > 1)
      return setFailures([new Failure('sheet-several')]);
    setFailures([]);
    for (const [index, file] of files.entries()) {
      setProgress({ share: index / files.length });
      try {
        if (isPhoto(file)) added.push({ name: file.name, picture: await uploadPhoto(file) });
        else {
          // Should this file be refused, the one before it must not pass for it.
          setSource(null);
          await read(file);
        }
      } catch (error) {
        refused.push(toFailure(error));
      }
    }
    // A file that comes again takes the place of its namesake.
    setPhotos((earlier) => [
      ...new Map([...earlier, ...added].map((photo) => [photo.name, photo])).values(),
    ]);
    setFailures(refused);
    setProgress(null);
  }

  function clear(): void {
    // Only photos that no listing took are discarded.
    discardUploads({ pictures: photos.map(({ picture }) => picture) }).catch(showFailure);
    resetList();
    setSource(null);
    setPhotos([]);
    setFailures([]);
  }

  async function run(): Promise<number | null> {
    if (!given) return null;
    setFailures([]);
    setProgress({});
    try {
      return await runImport(given);
    } catch (error) {
      setFailures([toFailure(error)]);
      return null;
    } finally {
      setProgress(null);
    }
  }

  return {
    source,
    photoCount: photos.length,
    plan: preview && preview.of === given ? preview.plan : undefined,
    progress,
    failures,
    addFiles,
    readAgain,
    setMapping: (mapping) => setSource(source && { ...source, mapping }),
    run,
    clear,
  };
}
