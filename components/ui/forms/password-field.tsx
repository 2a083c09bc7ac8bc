import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { VisuallyHidden } from '../content/text';
import { Button } from '../controls/button';
import { TextField, type TextFieldProps } from './field';

export function PasswordField(props: TextFieldProps): ReactNode {
  const t = useTexts(commonTexts);
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button variant="quiet" size="icon" onClick={() => setShown(!isShown)}>
      {isShown ? <EyeOff /> : <Eye />}
      <VisuallyHidden>{isShown ? t.hidePassword : t.showPassword}</VisuallyHidden>
    </Button>
  );
  return (
    <TextField
      {...props}
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      adornment={toggle}
    />
  );
}
