import type { SellerType } from '../account/account';
import type { Category } from '../catalog/listing';

export const WITHDRAWAL_DAYS = 14;

const HYGIENE_CATEGORIES: Category[] = [
  'toys-accessories',
  'clothing-lingerie',
  'wellness-selfcare',
];

export type WithdrawalRight = 'none' | 'full' | 'while-sealed';

export interface Goods {
  sellerType: SellerType;
  sealed: boolean;
  isOpened?: boolean;
  category: Category;
}

export function withdrawalRight(goods: Goods): WithdrawalRight {
  if (goods.sellerType === 'private' || goods.isOpened) return 'none';
  return goods.sealed && HYGIENE_CATEGORIES.includes(goods.category) ? 'while-sealed' : 'full';
}

export function hasWithdrawalRight(lines: Goods[]): boolean {
  return lines.some((line) => withdrawalRight(line) !== 'none');
}
