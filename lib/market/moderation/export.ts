import * as v from 'valibot';
import { digestOf } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import type { CaseFile } from '@/lib/domain/moderation/case-file';
import type { CaseName } from '@/lib/domain/moderation/desk';
import { photosOf } from '@/lib/domain/orders/problem-case';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import { reasonField } from '@/lib/domain/text-fields';
import { now } from '@/lib/domain/time';
import { audit } from '../admin/audit';
import { findConversation, findLatestBetween } from '../admin/messages';
import { command } from '../operation';
import { findCaseFile } from './case-file';
import type { Looking } from './member-file';
import { caseNameEntries } from './verdicts';

/** The conversation and photos too, which a screen only gets when it asks. */
async function gather(
  context: Looking,
  name: CaseName,
): Promise<{ file: CaseFile; content: object; photos: [string, Blob][] }> {
  const { tables } = context;
  const file = await findCaseFile(context, name);
  if (!file) throw new Failure('case-settled');
  const { reports, listing, parcel, decision } = file;
  const reported = reports.find(({ kind }) => kind === 'message');
  const opened =
    (await tables.get('messages', file.message?.id ?? reported?.targetId ?? '')) ??
    (parcel?.problem ? await findLatestBetween(tables, parcel) : undefined);
  const conversation = opened ? await findConversation(tables, opened) : [];
  const pictures = [
    ...[...reports, ...(decision ? [decision] : [])].flatMap((one) => one.pictures),
    ...(listing?.images ?? []),
    ...(parcel?.problem ? photosOf(parcel.problem) : []),
    ...conversation.flatMap(({ photos }) => photos),
  ];
  const photos: [string, Blob][] = [];
  for (const id of new Set(photoIdsOf(pictures))) {
    const photo = await tables.readPhoto(id, 'full');
    if (photo) photos.push([`photos/${id}.${photo.type === 'image/webp' ? 'webp' : 'jpg'}`, photo]);
  }
  return { file, content: { ...file, conversation }, photos };
}

/** A zip file for the police: the case as JSON, its photos, and a checksum of each. */
export const exportCase = command({
  access: 'owner',
  input: v.strictObject({ ...caseNameEntries, reason: reasonField }),
  carriesFiles: true,
  async prepare({ setup, actor }, { reason, ...name }) {
    const { file, content, photos } = await setup.store.read((tables) =>
      gather({ tables, setup }, name),
    );
    const about = {
      format: 'sammet-case',
      version: 1,
      createdAt: now(),
      by: actor.username,
      reason,
    };
    const json = new Blob([JSON.stringify({ ...about, case: content }, null, 2)]);

    const entries: Record<string, Uint8Array> = {};
    let sums = '';
    for (const [path, blob] of [['case.json', json] as const, ...photos]) {
      entries[path] = new Uint8Array(await blob.arrayBuffer());
      sums += `${await digestOf(blob)}  ${path}\n`;
    }
    const { strToU8, zipSync } = await import('fflate');
    const zip = zipSync({ ...entries, SHA256SUMS: strToU8(sums) }, { level: 0 });
    return { zip: new Blob([zip], { type: 'application/zip' }), accountId: file.members[0]?.id };
  },
  async run(context, { id: referenceId, reason }, { zip, accountId }) {
    await audit(context, 'export-case', { accountId, referenceId, reason });
    return zip;
  },
});
