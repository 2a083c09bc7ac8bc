import type { ReactNode } from 'react';
import { OrderScreen } from '@/components/orders/order-screen';
import { PLACEHOLDER_ID } from '@/lib/routing/routes';

export function generateStaticParams(): { id: string }[] {
  return [{ id: PLACEHOLDER_ID }];
}

export default function Page(): ReactNode {
  return <OrderScreen />;
}
