import type { CardSummary } from '@/lib/domain/orders/order';

export interface CardReader {
  /** Checks what has been entered, and throws a `Failure` if the card is refused. */
  read: () => Promise<CardSummary>;
}

export interface CardFieldProps {
  onReady: (reader: CardReader) => void;
}
