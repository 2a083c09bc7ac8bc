import type { profileTexts } from '../en/profile';

export const profile: typeof profileTexts.en = {
  title: 'Profil',
  viewPublic: 'Visa offentlig sida',
  publicTitle: 'Offentliga uppgifter',
  publicLead: 'Alla kan se dem på din säljarsida.',
  avatar: {
    choose: 'Välj en bild',
    hint: 'Plats- och kamerauppgifter tas bort.',
    remove: 'Ta bort',
  },
  findable: {
    label: 'Låt sökmotorer visa min säljarsida och mina annonser',
    hint: 'Annars ombeds de att låta bli. Dina varor finns ändå i marknadsplatsens öppna listor.',
  },
  findableBusiness: 'Sökmotorer får visa ett företags säljarsida och annonser.',
  shopName: 'Butiksnamn',
  shopNameHint:
    'Visas med ditt användarnamn på din säljarsida, i dina annonser och i dina meddelanden.',
  shopHeader: {
    choose: 'Välj en omslagsbild till din sida',
    hint: 'En bred bild passar bäst. Mitten av den visas.',
    remove: 'Ta bort omslagsbild',
  },
  city: 'Din ort',
  bio: 'Kort om dig',
  sellingAs: 'Jag säljer som',
  businessHint: 'Den som köper av ett företag har ångerrätt.',
  businessName: 'Företagsnamn',
  organisationNumber: 'Organisationsnummer',
  personalNumber: {
    label: 'Publicera mitt personnummer',
    hint: 'En enskild firmas organisationsnummer är ägarens personnummer, och alla kan se det på din säljarsida.',
  },
  save: 'Spara profil',
  saved: 'Profilen har sparats.',
  address: {
    title: 'Leveransadress',
    lead: 'Fylls i åt dig i kassan. Bara de du köper av får se den.',
    save: 'Spara adress',
    saved: 'Adressen har sparats.',
    forget: 'Ta bort adressen',
  },
  businessAddress: 'Företagets adress',
  contactHint:
    'Gata, postnummer och ort. Dit går returer. Köpare måste kunna se den, med telefon och e-post, före köpet.',
  businessPhone: 'Företagets telefon',
  businessEmail: 'Företagets e-post',
  paysReturns: 'Vi betalar portot när en köpare ångrar sig',
};
