import { BRAND } from '@/lib/settings';
import type { aboutTexts } from '../en/about';
import { FEE_PERCENT } from '../format';

export const about: typeof aboutTexts.en = {
  title: `Om ${BRAND}`,
  lead: 'En lugn plats där du köper och säljer intima, välgjorda saker.',
  sections: [
    {
      title: 'Föremål, inte kroppar',
      paragraphs: [
        'Det här är en svensk marknadsplats för vuxna: siden och dofter, böcker och konst, leksaker och tillbehör, nytt eller begagnat. Annonserna visar det som är till salu och inget annat, och moderatorer granskar varje anmälan.',
      ],
    },
    {
      title: 'Gjord för delade mobiler',
      paragraphs: [
        'Diskret läge gör bilderna suddiga och ger fliken ett neutralt namn. Lämna snabbt tar dig härifrån med ett tryck. En PIN-kod kan dölja skärmen när du lägger ifrån dig mobilen. Inget av det kräver ett konto.',
      ],
    },
    {
      title: 'Tydliga villkor',
      paragraphs: [
        `Det är gratis att annonsera, och när något säljs dras ${FEE_PERCENT} procent från säljarens intäkt. Moms ingår i priserna och frakten är fri. I varje annons står det om säljaren är en privatperson eller ett företag, eftersom det avgör vilka rättigheter du har.`,
      ],
    },
  ],
  browse: 'Utforska marknadsplatsen',
  help: 'Läs hjälpsidorna',
};
