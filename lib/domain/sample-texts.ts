// Sample listings are stored in English. Their Swedish twins are found by the exact text, so an
// old database needs no change, and a text that has been edited is left as it was written.

const TITLES = {
  'Plum pebble massager': 'Plommonfärgad massagesten',
  'Emerald silk kimono robe': 'Smaragdgrön morgonrock i siden',
  'Almond massage oil': 'Massageolja med mandel',
  'Lithograph in an oak frame': 'Litografi i ekram',
  'Love poems in three volumes': 'Kärleksdikter i tre band',
  'Cedar massage candle': 'Massageljus med ceder',
  'Cognac leather cuffs': 'Manschetter i konjaksbrunt läder',
  'Champagne silk slip': 'Champagnefärgat nattlinne i siden',
  'Conversation cards for two': 'Samtalskort för två',
  'Ivory and brass wand': 'Massagestav i benvitt och mässing',
  'Rose bath salts': 'Badsalt med ros',
  'Midnight silk eye mask': 'Midnattsblå ögonmask i siden',
  'Entwined, bronze sculpture': 'Sammanflätade, skulptur i brons',
  'Curved stoneware vase': 'Svängd vas i stengods',
  'Oxblood leather journal': 'Dagbok i oxblodsrött läder',
};

const DESCRIPTIONS = {
  'A palm-sized massager in soft-touch silicone, with six quiet settings and a brass button. Waterproof and rechargeable. Factory sealed, with a linen pouch.':
    'En massageapparat i len silikon som ryms i handflatan, med sex tysta lägen och en knapp i mässing. Vattentät och laddningsbar. I obruten förpackning, med en påse i linne.',
  'A full-length robe in heavy mulberry silk, with wide sleeves, French seams and a long sash. Sewn in small runs in Göteborg. Wash by hand in cool water.':
    'En hellång morgonrock av kimonomodell i tungt mullbärssiden, med vida ärmar, franska sömmar och långt skärp. Sys i små serier i Göteborg. Tvättas för hand i svalt vatten.',
  'Cold-pressed sweet almond oil with a trace of sandalwood, 100 ml in amber glass with a dropper. A mild massageolja that absorbs slowly. Not for use with latex.':
    'Kallpressad sötmandelolja med en aning sandelträ, 100 ml i bärnstensfärgat glas med pipett. En mild massageolja som går in långsamt. Ska inte användas med latex.',
  'An abstract study of two forms at rest, printed from stone on cotton paper. Numbered from an edition of forty and framed in solid oak behind museum glass.':
    'En abstrakt studie av två former i vila, tryckt från sten på bomullspapper. Numrerad i en upplaga om fyrtio och inramad i massiv ek bakom museiglas.',
  'Four centuries of love poetry, clothbound with gilt spines. The sets come from a closed bookshop: lightly sunned along the top, clean and tight inside.':
    'Fyra sekler av kärlekslyrik, i klotband med förgyllda ryggar. Böckerna kommer från en nedlagd bokhandel: lätt solblekta upptill, med ren och fast inlaga.',
  'Soy wax and shea butter that melt at a low heat into a warm oil for the skin. Scented with cedar and black pepper. Burns for about thirty hours.':
    'Sojavax och sheasmör som smälter vid låg värme till en varm olja för huden. Doftar av ceder och svartpeppar. Brinner i omkring trettio timmar.',
  'A pair of padded cuffs in vegetable-tanned leather, stitched by hand, with solid brass buckles and a quick-release chain. The leather darkens with age.':
    'Ett par vadderade manschetter i vegetabiliskt garvat läder, sydda för hand, med spännen i massiv mässing och en kedja med snabbfäste. Lädret mörknar med åren.',
  'A bias-cut slip with a lace edge and adjustable straps. Display pieces from a boutique, never worn, freshly cleaned and folded in tissue paper.':
    'Ett snedskuret nattlinne med spetskant och ställbara axelband. Skyltexemplar från en butik, aldrig burna, nytvättade och vikta i silkespapper.',
  'A hundred questions in three depths, from playful to close, printed on linen-finish card in English and Swedish. Comes in a sturdy box with a plain lid.':
    'Hundra frågor på tre djup, från lekfulla till nära, tryckta på linnepräglad kartong på svenska och engelska. Ligger i en stadig ask med omärkt lock.',
  'A cordless wand massager with a flexible neck, a silicone head and a deep, low rumble. Runs for two hours on one charge. Factory sealed in a plain case.':
    'En sladdlös massagestav med böjlig hals, huvud i silikon och djupa, dova vibrationer. Går i två timmar på en laddning. I obruten förpackning, med ett omärkt fodral.',
  'Pink mineral salt with dried rose petals and a little jojoba oil, in a glass jar with a birch scoop. Enough for about ten long baths.':
    'Rosa mineralsalt med torkade rosenblad och lite jojobaolja, i en glasburk med skopa av björk. Räcker till ett tiotal långa bad.',
  'A softly padded mask in midnight-blue silk that shuts out all light, even in a northern June. The covered band adjusts and leaves no mark in the hair.':
    'En mjukt vadderad sovmask i midnattsblått siden som stänger ute allt ljus, även en juninatt i norr. Det klädda bandet är ställbart och lämnar inga märken i håret.',
  'Two abstract forms turning around each other, cast in bronze and set on a marble base. One of a kind, from the 1970s, with a deep and even patina.':
    'Två abstrakta former som vrider sig om varandra, gjutna i brons på en sockel av marmor. Ett unikat från 1970-talet, med djup och jämn patina.',
  'Thrown by hand on Gotland, with a soft waist and a matte glaze. One of a kind. A small chip under the foot does not show when it stands.':
    'Drejad för hand på Gotland, med mjuk midja och matt glasyr. Ett unikat. Ett litet nagg under foten syns inte när vasen står.',
  'A hand-bound journal with two hundred blank, cream pages, a silk ribbon and a brass pen. Bought as a gift and never written in.':
    'En handbunden dagbok med tvåhundra olinjerade, gräddvita sidor, läsband i siden och en penna i mässing. Köpt som gåva och aldrig använd.',
};

/** Measures, such as 100 ml, are the same in both languages. */
const SIZES = { 'One size': 'En storlek' };

const MATERIALS = {
  Silicone: 'Silikon',
  'Mulberry silk': 'Mullbärssiden',
  'Cotton paper, oak': 'Bomullspapper, ek',
  'Cloth binding': 'Klotband',
  'Soy wax': 'Sojavax',
  'Leather, brass': 'Läder, mässing',
  'Silk, lace': 'Siden, spets',
  'Silicone, brass': 'Silikon, mässing',
  'Bronze, marble': 'Brons, marmor',
  Stoneware: 'Stengods',
  Leather: 'Läder',
};

const TWINS = new Map(Object.entries({ ...TITLES, ...DESCRIPTIONS, ...SIZES, ...MATERIALS }));

/** The Swedish twin of a sample listing's title, description, size or material. */
export function sampleInSwedish(text: string): string | undefined {
  return TWINS.get(text);
}
