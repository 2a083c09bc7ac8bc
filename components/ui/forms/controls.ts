// A form's controls hold its values, so that what is typed before React runs is not lost. A value's
// type says how it is read: a boolean is a checkbox, a list is a group of them, and a text the rest.

function controlsNamed(form: HTMLFormElement | null, name: string): HTMLInputElement[] {
  const all = [...(form?.elements ?? [])] as HTMLInputElement[];
  return all.filter((control) => control.name === name);
}

const isTickable = ({ type }: HTMLInputElement): boolean => type === 'checkbox' || type === 'radio';

/** Whether a value means that the checkbox or radio button with `option` is ticked. */
export function ticks(value: unknown, option: unknown): boolean {
  if (typeof value === 'boolean') return value;
  return Array.isArray(value) ? value.includes(option) : value === option;
}

/** A value that has no control on screen stays as it was. */
export function readControls<Values extends object>(
  form: HTMLFormElement | null,
  before: Values,
): Values {
  const entries = Object.entries(before).map(([name, value]: [string, unknown]) => {
    const controls = controlsNamed(form, name);
    if (controls.length === 0) return [name, value];
    const given = controls
      .filter((control) => !isTickable(control) || control.checked)
      .map((control) => control.value);
    if (typeof value === 'boolean') return [name, given.length > 0];
    return [name, Array.isArray(value) ? given : (given[0] ?? '')];
  });
  return Object.fromEntries(entries) as Values;
}

export function writeControls(form: HTMLFormElement | null, values: object): void {
  for (const [name, value] of Object.entries(values)) {
    for (const control of controlsNamed(form, name)) {
      if (isTickable(control)) control.checked = ticks(value, control.value);
      else control.value = String(value);
    }
  }
}

/** `data-stands-for` marks the control to go to for a value that has none of its own. */
export function focusFirstOf(form: HTMLFormElement | null, names: string[]): void {
  const selector = names.map((name) => `[name="${name}"], [data-stands-for="${name}"]`).join();
  form?.querySelector<HTMLElement>(selector)?.focus();
}
