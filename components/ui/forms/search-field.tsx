import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '@/lib/domain/limits';
import { TextField } from './field';

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (query: string) => void;
  className?: string;
}

export function SearchField({ label, onChange, ...props }: SearchFieldProps): ReactNode {
  return (
    <TextField
      {...props}
      type="search"
      name="searchQuery"
      label={label}
      hideLabel
      placeholder={label}
      autoComplete="off"
      maxLength={LIMITS.shortText}
      adornment={<Search />}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
