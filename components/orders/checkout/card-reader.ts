import type { EnteredCard } from '@/lib/domain/payments/checkout';

export interface CardReader {
  /** Checks what has been entered, and throws a `Failure` if it is no card. */
  read: () => Promise<EnteredCard>;
}

export interface CardFieldProps {
  onReady: (reader: CardReader) => void;
}
