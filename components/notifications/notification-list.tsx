import {
  Clock,
  Flag,
  HandCoins,
  Heart,
  Package,
  Search,
  Star,
  Tag,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Note } from '@/components/ui/content/text';
import { Row } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Link } from '@/components/ui/navigation/link';
import { formatMoney } from '@/lib/domain/money';
import type {
  NotificationDetails,
  NotificationKind,
} from '@/lib/domain/notifications/notification';
import { referenceOf } from '@/lib/domain/reference';
import { isolated } from '@/lib/domain/text';
import { commonTexts } from '@/lib/i18n/en/common';
import { notificationTexts } from '@/lib/i18n/en/notifications';
import { orderTexts } from '@/lib/i18n/en/orders';
import { formatDateTime } from '@/lib/i18n/format';
import { orderPath, productPath, threadPath } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import styles from './notification-list.module.css';

type Destination = (notification: NotificationDetails) => string;

const toOrder: Destination = ({ orderId = '' }) => orderPath(orderId);
const toProduct: Destination = ({ listingId = '' }) => productPath(listingId);
const toSales: Destination = () => '/sales';
const toDecisions: Destination = () => '/decisions';
const toPayouts: Destination = () => '/payouts';
const toThread: Destination = ({ threadId = '' }) => threadPath(threadId);
const toMatches: Destination = (notification) =>
  notification.count === 1
    ? toProduct(notification)
    : `/products?${notification.searchQuery ?? ''}`;

const KINDS: Record<NotificationKind, [LucideIcon, Destination | null]> = {
  'order-placed': [Package, toOrder],
  'purchase-changed': [Package, toOrder],
  sale: [Tag, toSales],
  'sale-changed': [Package, toSales],
  'purchase-case': [Flag, toOrder],
  'sale-case': [Flag, () => '/sales?tab=problems'],
  'tracking-changed': [Package, toOrder],
  'payment-released': [Wallet, () => '/cart'],
  refund: [Wallet, toOrder],
  'refund-sent': [Wallet, toOrder],
  'refund-by-bank': [Wallet, toOrder],
  'sale-refunded': [Wallet, toSales],
  chargeback: [Wallet, toSales],
  payout: [Wallet, toPayouts],
  'payout-waiting': [Wallet, toPayouts],
  'ship-reminder': [Clock, toSales],
  'complete-reminder': [Clock, toOrder],
  review: [Star, toSales],
  listed: [Tag, toProduct],
  'offer-received': [HandCoins, toThread],
  'offer-accepted': [HandCoins, toThread],
  'offer-declined': [HandCoins, toThread],
  'offer-withdrawn': [HandCoins, toThread],
  'price-drop': [Heart, toProduct],
  'back-in-stock': [Heart, toProduct],
  'search-match': [Search, toMatches],
  'report-received': [Flag, null],
  'report-upheld': [Flag, null],
  'report-dismissed': [Flag, null],
  'listing-approved': [Tag, (news) => ((news.count ?? 1) > 1 ? '/my-listings' : toProduct(news))],
  'listing-shown': [Tag, toProduct],
  'listing-hidden': [Flag, () => '/my-listings'],
  'listing-rejected': [Flag, toDecisions],
  'message-removed': [Flag, toDecisions],
  'review-removed': [Flag, toDecisions],
  warning: [Flag, toDecisions],
  'problem-decided': [Flag, toDecisions],
  'decision-confirmed': [Flag, toDecisions],
  'decision-overturned': [Flag, toDecisions],
  'trust-given': [Tag, null],
  'trust-withdrawn': [Tag, null],
};

function Item({ notification }: { notification: NotificationDetails }): ReactNode {
  const t = useTexts(notificationTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const { statuses } = useTexts(orderTexts);
  const { kind, username, title, orderId, status, amount, createdAt } = notification;
  // Showing it marks it read, but the mark should last while it is on screen.
  const [wasUnread] = useState(notification.isUnread);
  const [Icon, destination] = KINDS[kind];
  const sentence = t.events[kind]({
    person: username ?? deletedAccount,
    title: isolated(title ?? t.goneListing),
    order: referenceOf(orderId ?? ''),
    report: referenceOf(notification.reportId ?? ''),
    reason: isolated(notification.reason ?? ''),
    count: notification.count ?? 1,
    status: status ? statuses[status].toLowerCase() : '',
    amount: amount ? formatMoney(amount) : '',
  });

  return (
    <li className={styles.item}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <div>
        {destination ? <Link href={destination(notification)}>{sentence}</Link> : <p>{sentence}</p>}
        <Row className={styles.when}>
          <Note>{formatDateTime(createdAt)}</Note>
          {wasUnread && <Badge tone="purple">{t.isNew}</Badge>}
        </Row>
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
