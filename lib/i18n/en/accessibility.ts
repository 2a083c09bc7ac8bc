import { defineTexts } from '../dictionary';

export const accessibilityTexts = defineTexts('accessibility', {
  title: 'Accessibility Statement',
  sections: [
    {
      title: 'Our aim',
      paragraphs: [
        'The site aims to meet WCAG 2.2 at level AA. Everything can be done by keyboard and on a screen 360 pixels wide. It follows your settings for dark mode, text size and reduced motion.',
      ],
    },
    {
      title: 'How it is checked',
      paragraphs: [
        'Automated tests run the axe checker on every page, in both languages. It has not been audited, nor tried by people who use screen readers, and automated checks find only some faults.',
      ],
    },
    {
      title: 'Known limits',
      paragraphs: [
        "Sellers' photos are described only by the listing's title. Some confirmations disappear after a few seconds. Pressing Shift three times triggers quick exit, which can clash with turning on Sticky Keys.",
      ],
    },
  ],
  contact: 'Tell us about a barrier',
});
