const LEVELS = ['veryWeak', 'weak', 'fair', 'good', 'strong', 'veryStrong'] as const;

export interface PasswordStrength {
  level: (typeof LEVELS)[number];
  percent: number;
}

export function passwordStrength(password: string): PasswordStrength {
  const points = [
    password.length >= 8,
    password.length >= 12,
    /\p{Ll}/u.test(password) && /\p{Lu}/u.test(password),
    /\d/.test(password),
    /[^\p{L}\p{M}\d]/u.test(password),
  ].filter(Boolean).length;
  return { level: LEVELS[points] ?? 'veryStrong', percent: Math.min(100, (points + 1) * 20) };
}
