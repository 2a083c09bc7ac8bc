import { Package, Star, Tag, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { DividedList } from '@/components/ui/list';
import { Note } from '@/components/ui/text';
import { formatMoney } from '@/lib/domain/money';
import type { NotificationDetails, NotificationKind } from '@/lib/domain/notification';
import { orderNumber } from '@/lib/domain/order';
import { commonTexts } from '@/lib/i18n/en/common';
import { notificationTexts } from '@/lib/i18n/en/notifications';
import { orderTexts } from '@/lib/i18n/en/orders';
import { formatDateTime } from '@/lib/i18n/format';
import { orderPath, productPath } from '@/lib/routing/routes';
import { useTexts } from '@/stores/language';
import styles from './notification-list.module.css';

type Destination = (notification: NotificationDetails) => string;

const toOrder: Destination = ({ orderId = '' }) => orderPath(orderId);
const toProduct: Destination = ({ listingId = '' }) => productPath(listingId);
const toSales: Destination = () => '/sales';

const KINDS: Record<NotificationKind, [LucideIcon, Destination]> = {
  'order-placed': [Package, toOrder],
  'purchase-changed': [Package, toOrder],
  sale: [Tag, toSales],
  'sale-changed': [Package, toSales],
  review: [Star, toSales],
  listed: [Tag, toProduct],
};

function Item({ notification }: { notification: NotificationDetails }): ReactNode {
  const t = useTexts(notificationTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const { statuses } = useTexts(orderTexts);
  const { kind, username, title, orderId, status, amount, createdAt } = notification;
  const [Icon, destination] = KINDS[kind];
  const sentence = t.events[kind]({
    person: username ?? deletedAccount,
    title: title ?? t.goneListing,
    order: orderNumber(orderId ?? ''),
    status: status ? statuses[status].toLowerCase() : '',
    amount: amount ? formatMoney(amount) : '',
  });

  return (
    <li className={styles.item}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <div>
        <Link href={destination(notification)}>{sentence}</Link>
        <Note>{formatDateTime(createdAt)}</Note>
      </div>
    </li>
  );
}

export function NotificationList({
  notifications,
}: {
  notifications: NotificationDetails[];
}): ReactNode {
  return (
    <DividedList>
      {notifications.map((notification) => (
        <Item key={notification.id} notification={notification} />
      ))}
    </DividedList>
  );
}
