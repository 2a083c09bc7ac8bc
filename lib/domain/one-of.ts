/** The text if it is one of the options, typed as such. */
export function oneOf<Option extends string>(
  options: readonly Option[],
  text: string | null,
): Option | null {
  return options.find((option) => option === text) ?? null;
}
