import { useEffect, useMemo, useRef, useState } from 'react';
import { resetList } from '@/components/ui/navigation/use-list';
import { Failure, toFailure } from '@/lib/domain/failure';
import {
  type ImportChoices,
  NO_CHOICES,
  type UnknownValue,
  applyChoices,
  findUnknownValues,
  hasLongTitle,
} from '@/lib/domain/importing/import-choices';
import type { Lookalikes, PreviewedRow } from '@/lib/domain/importing/import-row';
import { LIMITS } from '@/lib/domain/limits';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { isPhoto } from '@/lib/photos/is-photo';
import { prepareWorker, readSheetInWorker } from '@/lib/spreadsheet/read-in-worker';
import {
  type Mapping,
  type ReadChoices,
  type Sheet,
  findClash,
  guessMapping,
  toImportRows,
} from '@/lib/spreadsheet/sheet';
import { previewImport, runImport } from '@/stores/importing/imports';
import { uploadPhoto } from '@/stores/photos/photos';
import { useImportPhotos } from './use-import-photos';

export interface Source {
  file: File;
  sheet: Sheet;
  mapping: Mapping;
}

export interface ImportState {
  source: Source | null;
  photoCount: number;
  choices: ImportChoices;
  lookalikes: Lookalikes;
  unknownValues: UnknownValue[];
  longTitles: number;
  /** Undefined before the first is worked out, and while two columns claim one field. */
  plan: PreviewedRow[] | undefined;
  /** Set while the plan on screen is for earlier choices. */
  isPlanning: boolean;
  /** Set while files are being read, and without a share while the rows are stored all at once. */
  progress: { share?: number } | null;
  failures: Failure[];
  addFiles: (files: File[]) => Promise<void>;
  setMapping: (mapping: Mapping) => void;
  choose: (change: Partial<ImportChoices>) => void;
  setLookalikes: (lookalikes: Lookalikes) => void;
  /** If the file cannot be read that way, it stays as it was read before. */
  readAgain: (choices: ReadChoices) => Promise<void>;
  /** Returns how many listings were stored, or null if none could be. The photos stay for the next sheet. */
  run: () => Promise<number | null>;
  /** An undo may have deleted the photos, so they are uploaded again with the next sheet. */
  noteUndo: () => void;
  clear: () => void;
}

/** Lets the typing of a location end before all rows are planned anew. */
const REPLAN_AFTER = 250;

export function useImport(): ImportState {
  const photos = useImportPhotos();
  const undoneFiles = useRef<File[]>([]);
  const [source, setSource] = useState<Source | null>(null);
  const [choices, setChoices] = useState(NO_CHOICES);
  const [lookalikes, setLookalikes] = useState<Lookalikes>('add');
  const [progress, setProgress] = useState<ImportState['progress']>(null);
  const [failures, setFailures] = useState<Failure[]>([]);
  const [preview, setPreview] = useState<{ of: object; source: Source; plan: PreviewedRow[] }>();

  const rows = useMemo(
    () =>
      source && !findClash(source.mapping) ? toImportRows(source.sheet, source.mapping) : null,
    [source],
  );
  const findings = useMemo(
    () => ({
      unknownValues: findUnknownValues(rows ?? []),
      longTitles: rows?.filter(hasLongTitle).length ?? 0,
    }),
    [rows],
  );
  const given = useMemo(
    () => rows && { rows: applyChoices(rows, choices), photos: photos.list, lookalikes },
    [rows, choices, photos.list, lookalikes],
  );

  useEffect(prepareWorker, []);

  useEffect(() => {
    if (!given || !source) return;
    let isCurrent = true;
    const ask = (): Promise<unknown> =>
      previewImport(given).then(
        (plan) => isCurrent && setPreview({ of: given, source, plan }),
        (error: unknown) => isCurrent && setFailures([toFailure(error)]),
      );
    const timer = setTimeout(ask, choices === NO_CHOICES ? 0 : REPLAN_AFTER);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [given, source, choices]);

  async function read(file: File, how: ReadChoices = {}): Promise<void> {
    const sheet = await readSheetInWorker(file, how);
    resetList();
    const mapping = guessMapping(sheet);
    // What was chosen serves the mended rows of the same file, but must not rewrite an export of ours.
    if (mapping.includes('id')) setChoices(NO_CHOICES);
    setSource({ file, sheet, mapping });
  }

  async function readAgain(how: ReadChoices): Promise<void> {
    if (!source) return;
    setFailures([]);
    setProgress({});
    await read(source.file, how).catch((error: unknown) => setFailures([toFailure(error)]));
    setProgress(null);
  }

  async function addFiles(chosen: File[]): Promise<void> {
    const refused: Failure[] = [];
    const uploaded: [File, PictureRef][] = [];
    if (chosen.filter((file) => !isPhoto(file)).length > 1)
      return setFailures([new Failure('sheet-several')]);
    const again = undoneFiles.current.splice(0);
    const files = [
      ...again.filter(({ name }) => !chosen.some((file) => file.name === name)),
      ...chosen,
    ];
    setFailures([]);
    for (const [index, file] of files.entries()) {
      setProgress({ share: index / files.length });
      try {
        if (isPhoto(file)) uploaded.push([file, await uploadPhoto(file)]);
        else {
          // Should this file be refused, the one before it must not pass for it.
          setSource(null);
          await read(file);
        }
      } catch (error) {
        refused.push(toFailure(error));
      }
    }
    photos.add(uploaded);
    setFailures(refused);
    setProgress(null);
  }

  function forgetSheet(): void {
    resetList();
    setSource(null);
    setLookalikes('add');
    setFailures([]);
  }

  async function run(): Promise<number | null> {
    if (!given || !source) return null;
    setFailures([]);
    setProgress({});
    try {
      const count = await runImport({
        ...given,
        name: source.file.name.slice(0, LIMITS.shortText),
      });
      forgetSheet();
      return count;
    } catch (error) {
      setFailures([toFailure(error)]);
      return null;
    } finally {
      setProgress(null);
    }
  }

  return {
    ...{ source, choices, lookalikes, progress, failures, ...findings },
    ...{ addFiles, readAgain, setLookalikes, run },
    photoCount: photos.list.length,
    plan: preview?.source === source ? preview.plan : undefined,
    isPlanning: preview?.of !== given,
    setMapping: (mapping) => setSource(source && { ...source, mapping }),
    choose: (change) => setChoices({ ...choices, ...change }),
    noteUndo: () => void (undoneFiles.current = photos.heldFiles()),
    clear() {
      forgetSheet();
      photos.clear();
      undoneFiles.current = [];
      setChoices(NO_CHOICES);
    },
  };
}
