import { Fragment, type ReactNode } from 'react';

/** In a narrow column it breaks at an underscore, not in the middle of a word. */
export function Username({ children }: { children: string }): ReactNode {
  return children.split(/(?=_)/).map((part, index) => (
    <Fragment key={index}>
      <wbr />
      {part}
    </Fragment>
  ));
}
