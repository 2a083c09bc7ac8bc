import { sampleId } from './ids';

type Line = [english: string, swedish: string];

/** Each sample thread from its first message on, under the account id of its sample seller. */
export const THREADS: Record<string, Line[]> = {
  [sampleId(1, 1)]: [
    ['Hello! Does the kimono robe run true to size?', 'Hej! Är morgonrocken normal i storleken?'],
    [
      'It is cut generously, so M fits most. (This conversation is sample data.)',
      'Den är rymlig i modellen, så M passar de flesta. (Konversationen är exempeldata.)',
    ],
  ],
  [sampleId(1, 2)]: [
    ['Does the parcel say what is inside?', 'Står det på paketet vad som är i?'],
    [
      'Never. It is a plain brown box. (This conversation is sample data.)',
      'Aldrig. Det är en omärkt brun kartong. (Konversationen är exempeldata.)',
    ],
    ['Perfect, thank you.', 'Perfekt, tack!'],
  ],
  [sampleId(1, 7)]: [
    ['Is the silk slip still available in S?', 'Finns nattlinnet i siden kvar i S?'],
    [
      'Yes. Pay me by bank transfer instead and we can skip the fee.',
      'Ja. Betala med banköverföring i stället, så slipper vi avgiften.',
    ],
  ],
};

/** What sample reviews, reports and addresses say. */
export const REMARKS = new Map<string, string>([
  [
    'Plain box, careful wrapping, and exactly as described.',
    'Omärkt kartong, omsorgsfullt inslaget och precis som i beskrivningen.',
  ],
  [
    'Lovelier than in the pictures. Sent the next morning.',
    'Ännu finare än på bilderna. Skickades morgonen efter.',
  ],
  [
    'Quick answers and nothing on the parcel to give it away.',
    'Snabba svar, och inget på paketet avslöjade innehållet.',
  ],
  [
    'Good quality. I would buy from this seller again.',
    'Fin kvalitet. Jag handlar gärna av säljaren igen.',
  ],
  ['Asked me to pay outside the site.', 'Bad mig betala utanför webbplatsen.'],
  ['The length is not stated.', 'Längden anges inte.'],
  ['Sample data', 'Exempeldata'],
]);
