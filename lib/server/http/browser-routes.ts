import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Failure } from '@/lib/domain/failure';
import { guestIdentity } from '@/lib/domain/session/session';
import type { OperationName } from '@/lib/market/areas';
import { perform } from '@/lib/market/perform';
import type { PhotoAnswer } from '@/lib/market/photos/photo-access';
import { deleteWhere } from '@/lib/storage/helpers';
import type { Server } from '../server';
import { findHolders } from './identity';
import { endSession } from './operation-route';
import { Visit, type Exchange } from './visit';

/** A shared cache keeps a photo for five minutes at most, so that a takedown holds. */
const PUBLIC_PHOTO = 'public, max-age=86400, s-maxage=300';
const PRIVATE_PHOTO = 'private, no-store';

/** `GET /api/photos/{id}/{size}`. Either of the browser's sessions may be what entitles it. */
export async function answerPhoto(
  { setup, settings }: Server,
  exchange: Exchange,
  input: object,
): Promise<Response> {
  const visit = new Visit(exchange, settings);
  async function askAs(name: OperationName, token: string | null): Promise<PhotoAnswer | null> {
    return (await perform(setup, { name, input, caller: visit.caller(token) }))
      .answer as PhotoAnswer | null;
  }
  const staff = visit.tokenOf('staff');
  const photo =
    (await askAs('photos.getPhoto', visit.tokenOf('member'))) ??
    (staff && (await askAs('admin.getPhoto', staff).catch(() => null)));
  if (!photo) throw new Failure('gone');
  return exchange.body(await photo.file.arrayBuffer(), 200, {
    // A restored backup can hold any type, and nothing from here may run as a page.
    'content-type': /^image\/(jpeg|png|webp)$/.test(photo.file.type)
      ? photo.file.type
      : 'image/jpeg',
    'cache-control': photo.isPublic ? PUBLIC_PHOTO : PRIVATE_PHOTO,
  });
}

/** `GET /api/events` */
export async function openStream(
  { setup, settings, streams }: Server,
  exchange: Exchange,
): Promise<Response> {
  const visit = new Visit(exchange, settings);
  const { address } = visit;

  const tokens = {
    member: visit.tokenOf('member', exchange.req.query('member')),
    staff: visit.tokenOf('staff', exchange.req.query('staff')),
  };
  const holders = await findHolders(setup, tokens);
  const { guestId } = visit.caller(null, { isKept: true });

  if (streams.countFrom(address) >= settings.SAMMET_STREAMS_PER_ADDRESS)
    throw new Failure('too-many-requests', { count: 60 });
  const response = exchange.env.outgoing;
  if (response.destroyed) return RESPONSE_ALREADY_SENT;
  response.writeHead(200, {
    'content-type': 'text/event-stream',
    // Or a proxy would hold the events back, to compress them or to fill its buffer.
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
    'set-cookie': exchange.newResponse(null).headers.getSetCookie(),
  });
  streams.add({ response, address, tokens, holders, guestId });
  return RESPONSE_ALREADY_SENT;
}

export async function leaveIfAsked({ setup }: Server, visit: Visit): Promise<void> {
  if (!visit.leaving) return;
  for (const role of ['member', 'staff'] as const) {
    const token = visit.tokenOf(role);
    if (token) await endSession(setup, visit, token);
    visit.dropCookie(role);
  }
  if (visit.leaving === 'forget') {
    const guest = guestIdentity(visit.caller(null).guestId);
    visit.dropCookie('guest');
    await setup.store.write((tables) => deleteWhere(tables, 'cartLines', 'ownerId', [guest]));
  }
  visit.dropCookie('leaving');
}
