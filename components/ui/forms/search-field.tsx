import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '@/lib/domain/limits';
import { TextField, type TextFieldProps } from './field';

interface SearchFieldProps extends Omit<TextFieldProps, 'onChange'> {
  label: string;
  value: string;
  onChange: (query: string) => void;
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
