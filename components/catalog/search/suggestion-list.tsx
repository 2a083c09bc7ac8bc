import { LayoutGrid, Search } from 'lucide-react';
import { useImperativeHandle, useLayoutEffect, useState, type ReactNode, type Ref } from 'react';
import { Picture } from '@/components/ui/content/picture';
import { Price } from '@/components/ui/content/text';
import { useSettled } from '@/components/ui/hooks/use-settled';
import type { Category } from '@/lib/domain/catalog/categories';
import type { Ore } from '@/lib/domain/money';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { commonTexts } from '@/lib/i18n/en/common';
import { DURATIONS } from '@/lib/timing';
import { useSuggestions } from '@/stores/catalog/catalog';
import { usePreferences } from '@/stores/discretion/preferences';
import { useTexts } from '@/stores/shell/language';
import styles from './search-box.module.css';

export type Suggestion = { text: string } & (
  | { kind: 'phrase' }
  | { kind: 'category'; category: Category }
  | { kind: 'product'; listingId: string; price: Ore; image: PictureRef | null }
);

export interface SuggestionKeys {
  active?: Suggestion;
  /** Past either end, it is back in the field. */
  move: (step: 1 | -1) => void;
}

interface SuggestionListProps {
  id: string;
  ref: Ref<SuggestionKeys>;
  text: string;
  sellerId?: string;
  suggestsProducts?: boolean;
  /** Tells the field what to say of the list. Null while there is none. */
  onShow: (shown: { activeId?: string } | null) => void;
  onChoose: (suggestion: Suggestion) => void;
}

function Sign({ suggestion }: { suggestion: Suggestion }): ReactNode {
  return (
    <span aria-hidden className={styles.sign}>
      {suggestion.kind === 'phrase' && <Search />}
      {suggestion.kind === 'category' && <LayoutGrid />}
      {suggestion.kind === 'product' && <Picture picture={suggestion.image} alt="" />}
    </span>
  );
}

/** A failure leaves the list empty: the search itself says what is wrong. */
function useSuggested({ text, sellerId, suggestsProducts }: SuggestionListProps): Suggestion[] {
  const { categoryName } = useTexts(commonTexts);
  const { language } = usePreferences();
  const searchQuery = useSettled(text, DURATIONS.typingPause);
  const found = useSuggestions({ searchQuery, sellerId, language }).data;
  if (!found) return [];
  return [
    ...found.phrases
      .filter((phrase) => phrase !== text.trim().toLowerCase())
      .map((phrase): Suggestion => ({ kind: 'phrase', text: phrase })),
    ...found.categories.map((category): Suggestion => ({
      kind: 'category',
      text: categoryName(category),
      category,
    })),
    ...(suggestsProducts ? found.products : []).map(({ id, title, price, image }): Suggestion => ({
      kind: 'product',
      text: title,
      listingId: id,
      price,
      image,
    })),
  ];
}

export function SuggestionList(props: SuggestionListProps): ReactNode {
  const { id, ref, text, onShow, onChoose } = props;
  const t = useTexts(catalogTexts);
  const suggestions = useSuggested(props);
  // Typing on, or a new list, puts the visitor back in the field.
  const listKey = JSON.stringify([text, suggestions]);
  const [marked, setMarked] = useState({ listKey, index: -1 });
  const activeIndex = marked.listKey === listKey ? marked.index : -1;
  const hasAny = suggestions.length > 0;

  useImperativeHandle(ref, () => ({
    active: suggestions[activeIndex],
    move(step) {
      const places = suggestions.length + 1;
      setMarked({ listKey, index: ((activeIndex + 1 + step + places) % places) - 1 });
    },
  }));

  useLayoutEffect(() => {
    if (!hasAny) return;
    onShow({ activeId: activeIndex < 0 ? undefined : `${id}-${activeIndex}` });
    return () => onShow(null);
  }, [hasAny, activeIndex, id, onShow]);

  if (!hasAny) return null;
  return (
    <ul
      id={id}
      role="listbox"
      aria-label={t.suggestions}
      className={styles.list}
      // Or the field would lose the focus, and close the list, before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      {suggestions.map((suggestion, index) => (
        <li
          key={index}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === activeIndex}
          onClick={() => onChoose(suggestion)}
        >
          <Sign suggestion={suggestion} />
          <span dir="auto" className={styles.text}>
            {suggestion.text}
          </span>
          {suggestion.kind === 'category' && (
            <span className={styles.aside}>{t.facets.category}</span>
          )}
          {suggestion.kind === 'product' && (
            <Price amount={suggestion.price} className={styles.aside} />
          )}
        </li>
      ))}
    </ul>
  );
}
