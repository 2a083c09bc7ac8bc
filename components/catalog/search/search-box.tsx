import { clsx } from 'clsx';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { SearchField } from '@/components/ui/forms/search-field';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { prepareSearch } from '@/stores/catalog/catalog';
import styles from './search-box.module.css';
import type { Suggestion, SuggestionKeys } from './suggestion-list';

const SuggestionList = lazyPart(async () => (await import('./suggestion-list')).SuggestionList);

interface SearchBoxProps {
  label: string;
  value: string;
  sellerId?: string;
  /** Left out where the results themselves are in view. */
  suggestsProducts?: boolean;
  className?: string;
  onChange: (text: string) => void;
  /** With what was chosen, or on Enter with the text as a phrase. */
  onChoose: (suggestion: Suggestion) => void;
}

/** A search field with suggestions. The focus stays in the field, and the arrow keys go through them. */
export function SearchBox(props: SearchBoxProps): ReactNode {
  const { label, value, sellerId, suggestsProducts, className, onChange } = props;
  const listId = useId();
  const keys = useRef<SuggestionKeys>(null);
  const [isWanted, setWanted] = useState(false);
  const [shown, setShown] = useState<{ activeId?: string } | null>(null);

  function choose(suggestion: Suggestion): void {
    setWanted(false);
    props.onChoose(suggestion);
  }

  function press(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') {
      choose(keys.current?.active ?? { kind: 'phrase', text: value });
      // A phone's keyboard would cover the results.
      if (matchMedia('(pointer: coarse)').matches) event.currentTarget.blur();
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      setWanted(true);
      keys.current?.move(event.key === 'ArrowDown' ? 1 : -1);
    } else if (event.key === 'Escape' && shown) setWanted(false);
    else return;
    event.preventDefault();
  }

  return (
    <div role="search" className={clsx(styles.box, className)}>
      <SearchField
        label={label}
        value={value}
        role="combobox"
        enterKeyHint="search"
        aria-autocomplete="list"
        aria-expanded={shown !== null}
        aria-controls={shown ? listId : undefined}
        aria-activedescendant={shown?.activeId}
        onChange={(text) => {
          setWanted(true);
          onChange(text);
        }}
        onKeyDown={press}
        onFocus={prepareSearch}
        onBlur={() => setWanted(false)}
      />
      {isWanted && value.trim() && (
        <SuggestionList
          {...{ sellerId, suggestsProducts }}
          id={listId}
          ref={keys}
          text={value}
          onShow={setShown}
          onChoose={choose}
        />
      )}
    </div>
  );
}
