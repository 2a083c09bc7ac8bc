import { IS_HOSTED } from '@/lib/build-settings';
import type { landingTexts } from '../en/landing';

export const landing: typeof landingTexts.en = {
  headline: 'Vackra ting, diskret levererade',
  eyebrow: 'Second hand och premium · Sverige · 18+',
  lead: 'En lugn marknadsplats för siden, doft, konst och välgjorda intima ting, från privatpersoner och små tillverkare.',
  browse: 'Utforska marknadsplatsen',
  newest: 'Nyinkommet',
  seeAll: 'Visa alla',
  categories: 'Handla efter kategori',
  why: 'Därför ska du handla här',
  blurbs: {
    discreet: {
      title: 'Diskret från grunden',
      text: IS_HOSTED
        ? 'Ingen reklam och ingen spårning. Andra medlemmar ser aldrig vad du tittar på.'
        : 'Ingen reklam och ingen spårning. Det du tittar på och köper stannar i din egen webbläsare.',
    },
    parcels: {
      title: 'Neutrala paket',
      text: 'Frakten är fri, och följesedeln avslöjar aldrig innehållet.',
    },
    secondLife: {
      title: 'Ett andra liv',
      text: 'Bra saker håller. Varje annons anger varans skick, och säljarna får betyg av sina köpare.',
    },
  },
  callToAction: {
    title: 'Ligger något fint i byrålådan?',
    text: 'Det tar en minut att skapa ett konto, och du behöver bara ett användarnamn och en e-postadress.',
    button: 'Kom igång',
  },
};
