import { defineTexts } from '../dictionary';

export const selectionTexts = defineTexts('selection', {
  all: 'Select all on this page',
  one: (name: string) => `Select ${name}`,
  selected: (count: number) => `${count} selected`,
  allMatching: (count: number) => `Select all ${count}`,
});
