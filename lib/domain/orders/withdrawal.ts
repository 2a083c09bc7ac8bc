import type { SellerType } from '../account/account';

export const WITHDRAWAL_DAYS = 14;

export type WithdrawalRight = 'none' | 'full' | 'while-sealed';

export interface Goods {
  sellerType: SellerType;
  sealed: boolean;
  isOpened?: boolean;
  isHygiene: boolean;
}

export function withdrawalRight(goods: Goods): WithdrawalRight {
  if (goods.sellerType === 'private' || goods.isOpened) return 'none';
  return goods.sealed && goods.isHygiene ? 'while-sealed' : 'full';
}

export function hasWithdrawalRight(lines: Goods[]): boolean {
  return lines.some((line) => withdrawalRight(line) !== 'none');
}
