export interface SearchTerm {
  term: string;
  count: number;
  /** Whether the latest search for it found anything. */
  hasResults: boolean;
}
