import type { accessibilityTexts } from '../en/accessibility';

export const accessibility: typeof accessibilityTexts.en = {
  title: 'Tillgänglighetsredogörelse',
  sections: [
    {
      title: 'Vårt mål',
      paragraphs: [
        'Målet är att webbplatsen ska uppfylla WCAG 2.2 på nivå AA. Allt går att göra med tangentbord och på en skärm som är 360 pixlar bred. Webbplatsen följer dina inställningar för mörkt läge, textstorlek och minskad rörelse.',
      ],
    },
    {
      title: 'Så testas webbplatsen',
      paragraphs: [
        'Automatiska tester kör verktyget axe på varje sida, på båda språken. Webbplatsen har inte genomgått någon tillgänglighetsgranskning och har inte provats av personer som använder skärmläsare. Automatiska kontroller hittar bara vissa brister.',
      ],
    },
    {
      title: 'Kända brister',
      paragraphs: [
        'Säljarnas foton beskrivs bara med annonsens rubrik. Vissa bekräftelser försvinner efter några sekunder. Tre tryck på Skift aktiverar Lämna snabbt, vilket kan krocka med att slå på Tröga tangenter.',
      ],
    },
  ],
  contact: 'Berätta om ett hinder',
};
