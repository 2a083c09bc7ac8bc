/** Whoever answers for the shop. All three are given, or none. */
export interface Operator {
  name: string;
  organisationNumber: string;
  address: string;
}

export interface CategorySetting {
  /** Stored with listings, and used in addresses and spreadsheets. */
  key: string;
  en: string;
  sv: string;
  /** A file in `public`, shown at 4:5. */
  picture: `/${string}`;
  /** Sealed goods of this kind cannot be returned once they are opened. */
  isHygiene?: boolean;
  /** Further names that an import recognises. */
  alsoCalled?: string[];
}
