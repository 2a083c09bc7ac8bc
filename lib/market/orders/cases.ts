import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import { messageField, requireSomethingSaid } from '@/lib/domain/messages/thread';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { attachedPhotosField } from '@/lib/domain/photos/picture';
import { optionalLine } from '@/lib/domain/text-fields';
import { idField, problem } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { command } from '../operation';
import { findBlock } from '../safety/barriers';
import { addCaseStep, readCase } from './case-writes';
import { requireParty } from './parcels';

/** A typed address is free text, so only a business's public one crosses a block. */
async function checkReturnAddress(tables: Reader, parcel: Parcel, address: string): Promise<void> {
  if (!address)
    throw new Failure('invalid-input', { field: 'address', problem: problem('address-required') });
  const isPublic = (await tables.get('accounts', parcel.sellerId))?.business?.address === address;
  if (!isPublic && (await findBlock(tables, parcel.buyerId, parcel.sellerId)))
    throw new Failure('unreachable');
}

/** Either side replies or calls in the staff, and the seller may ask for the goods back. */
export const answerCase = command({
  access: 'member',
  input: v.strictObject({
    parcelId: idField,
    kind: v.picklist(['reply', 'return', 'staff']),
    message: v.optional(messageField, ''),
    photos: attachedPhotosField,
    address: v.optional(optionalLine, ''),
  }),
  async run({ tables, actor }, { parcelId, kind, message: text, photos, address }) {
    const parcel = await requireParty(tables, parcelId, actor.id);
    const { buyerId, sellerId, orderId } = parcel;
    const by = actor.id === buyerId ? 'buyer' : 'seller';
    const { status } = await readCase(tables, parcel);
    // A return has no case until one side needs help with it.
    const opens = kind === 'staff' && parcel.status === 'withdrawn';
    if (status === 'closed' && !opens) throw new Failure('case-closed');
    if (kind === 'reply') requireSomethingSaid(text, photos);
    if (kind === 'return' && by === 'buyer') throw new Failure('not-yours');
    if (kind === 'return' && parcel.status !== 'disputed') throw new Failure('parcel-moved-on');
    if (kind === 'return') await checkReturnAddress(tables, parcel, address);
    const isRepeat = kind === 'staff' && status === 'with-staff';
    if (isRepeat && !text && photos.length === 0) return;

    const { isWithheld } = await addCaseStep(tables, parcel, {
      ...{ kind: isRepeat ? 'reply' : kind, by, text, photos },
      ...(kind === 'return' && { address }),
    });
    if (isWithheld && (kind === 'reply' || isRepeat)) return;
    if (by === 'buyer') await notify(tables, sellerId, { kind: 'sale-case', orderId });
    else await notify(tables, buyerId, { kind: 'purchase-case', orderId });
  },
});
