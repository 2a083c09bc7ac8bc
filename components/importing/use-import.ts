import { useEffect, useMemo, useState } from 'react';
import { Failure, toFailure } from '@/lib/domain/failure';
import type { ImportRow, NamedPhotos, PlannedRow } from '@/lib/domain/importing/import-row';
import { isPhoto } from '@/lib/photos/is-photo';
import {
  findClash,
  guessMapping,
  toImportRows,
  type Mapping,
  type Sheet,
} from '@/lib/spreadsheet/sheet';
import { previewImport, runImport } from '@/stores/importing/imports';
import { showFailure } from '@/stores/shell/notices';
import { discardUploads, uploadPhoto } from '@/stores/uploads';

export interface Source {
  name: string;
  sheet: Sheet;
  mapping: Mapping;
}

export interface ImportState {
  source: Source | null;
  photoCount: number;
  /** Undefined while it is being worked out, or while two columns claim one field. */
  plan: PlannedRow[] | undefined;
  /** From 0 to 1 while files are being read or rows stored. */
  progress: number | null;
  failures: Failure[];
  addFiles: (files: File[]) => Promise<void>;
  setMapping: (mapping: Mapping) => void;
  /** Returns how many listings were stored, or null if none could be. */
  run: () => Promise<number | null>;
  clear: () => void;
}

export function useImport(): ImportState {
  const [source, setSource] = useState<Source | null>(null);
  const [photos, setPhotos] = useState<NamedPhotos>({});
  const [progress, setProgress] = useState<number | null>(null);
  const [failures, setFailures] = useState<Failure[]>([]);
  const [preview, setPreview] = useState<{ of: { rows: ImportRow[] }; plan: PlannedRow[] }>();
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

  async function addFiles(files: File[]): Promise<void> {
    const refused: Failure[] = [];
    const added: NamedPhotos = {};
    if (files.filter((file) => !isPhoto(file)).length > 1)
      return setFailures([new Failure('sheet-several')]);
    setFailures([]);
    for (const [index, file] of files.entries()) {
      setProgress(index / files.length);
      try {
        if (isPhoto(file)) added[file.name] = await uploadPhoto(file);
        else {
          // Should this file be refused, the one before it must not pass for it.
          setSource(null);
          const sheet = await (await import('@/lib/spreadsheet/read-sheet')).readSheet(file);
          setSource({ name: file.name, sheet, mapping: guessMapping(sheet) });
        }
      } catch (error) {
        refused.push(toFailure(error));
      }
    }
    setPhotos((earlier) => ({ ...earlier, ...added }));
    setFailures(refused);
    setProgress(null);
  }

  function clear(): void {
    // Only photos that no listing took are discarded.
    discardUploads(Object.values(photos)).catch(showFailure);
    setSource(null);
    setPhotos({});
    setFailures([]);
  }

  async function run(): Promise<number | null> {
    if (!given) return null;
    setFailures([]);
    setProgress(0);
    try {
      return await runImport(given, setProgress);
    } catch (error) {
      setFailures([toFailure(error)]);
      return null;
    } finally {
      setProgress(null);
    }
  }

  return {
    source,
    photoCount: Object.keys(photos).length,
    plan: preview && preview.of === given ? preview.plan : undefined,
    progress,
    failures,
    addFiles,
    setMapping: (mapping) => setSource(source && { ...source, mapping }),
    run,
    clear,
  };
}
