/** An ending, and what takes its place. */
type Rule = string[]

/** How a language's words differ from their entries in a glossary, and from their English cognates. */
export interface WordForms {
  /** Of plurals, cases and genders. */
  endings: Rule[]
  /** What a word gains or loses inside a compound. Only for a language that writes compounds as one word. */
  joints?: Rule[]
  /** They lead from a word to a relative of much the same meaning. */
  derivations: Rule[]
  cognateEndings: Rule[]
  respellings: [RegExp, string][]
}

const rules = (text: string): Rule[] =>
  text
    .trim()
    .split(/\s+/)
    .map((rule) => rule.split('>'))

export const wordForms: Record<string, WordForms> = {
  de: {
    endings: rules('n e en s es er em ern nen se innen in en>um'),
    joints: rules('s n en es e er ens >e >en'),
    derivations: rules(
      'lich lich>e isch isch>e ig ig>e ung ung>en ung>e heit keit schaft er er>en er>e ler erei chen los bar',
    ),
    cognateEndings: rules(`
      ierung>ation isierung>ization ierung>ing ierung ismus>ism istik>istics istik ik>ics ik>ic isch>ic isch>ical isch>al isch>ian
      isch itat>ity ie>y ie>ia ie>e ien>y enz>ence anz>ance enz>ency ell>al iell>ial ar>ary iv>ive ur>ure os>ous ose>osis yse>ysis
      ese>esis iker>ician loge>logist ier>er iert>ed ium>y um mm>m ll>l tt>t el>le >e e e>a`),
    respellings: [
      [/(?<!c)k/g, 'c'],
      [/z(?!ation)/g, 'c'],
      [/f/g, 'ph'],
      [/^a|(?<=[pr])a(?=[dv])/, 'e'],
    ],
  },
  nl: {
    endings: rules('e en s n ken pen ten len men sen ven>f zen>s je jes tje'),
    joints: rules('s e en'),
    derivations: rules('ing ing>en heid lijk ig er erij'),
    cognateEndings: rules(`
      tie>tion sie>sion iteit>ity isme>ism iek>ics iek>ic isch>ic isch>ical ie>y ie>ia eel>al aal>al ief>ive uur>ure
      air>ary ering>ation ose>osis yse>ysis >e`),
    respellings: [
      [/k/g, 'c'],
      [/f/g, 'ph'],
    ],
  },
  it: {
    endings: rules('i>o i>e i>io i>a e>a a>o e>o che>ca chi>co ghi>go'),
    derivations: rules('eria>o eria>a ista>o ale>o ale>a ino>o etta>a'),
    cognateEndings: rules(`
      izzazione>ization zione>tion sione>sion nza>nce nza>ncy ita>ity ia>y ica>ics ico>ic ico>ical ismo>ism ario>ary orio>ory
      io>y ivo>ive oso>ous ore>or ore>er ato>ed ato>ate osi>osis isi>ysis o a e o>e a>e`),
    respellings: [
      [/tt/g, 'ct'],
      [/f/g, 'ph'],
      [/^t(?=e[aorc])/, 'th'],
      [/^psic/, 'psych'],
      [/^i(?=[dp])/, 'hy'],
    ],
  },
  pt: {
    endings: rules('s es ões>ão ães>ão ais>al eis>el ns>m a>o as>o'),
    derivations: rules('aria>o aria>a eiro>o eiro>a ista>o al>o al>a inho>o inha>a'),
    cognateEndings: rules(`
      cao>tion cao>ction sao>sion cia>ce cia>cy dade>ty ia>y ica>ics ico>ic ico>ical ismo>ism ario>ary orio>ory io>y ivo>ive
      oso>ous dor>tor dor>ter ado>ed ado>ate agem>age vel>ble ose>osis ise>ysis o a e o>e a>e`),
    respellings: [
      [/f/g, 'ph'],
      [/^es(?=[cpt])/, 's'],
      [/^t(?=e[aorc])/, 'th'],
      [/^psic/, 'psych'],
      [/^hi/, 'hy'],
    ],
  },
  fr: {
    endings: rules('s x e es aux>al ne nes le les ère>er ères>er ive>if ives>if euse>eur'),
    derivations: rules('age age>e erie erie>e ier ier>e iste eur eur>e'),
    cognateEndings: rules(`
      ique>ic ique>ics ique>ical ie>y ie>ia ite>ity te>ty isme>ism aire>ary aire>ar oire>ory eur>or eur>er if>ive el>al
      iel>ial eux>ous isation>ization ose>osis yse>ysis ien>ian re>er e >e`),
    respellings: [[/(.)\1/g, '$1']],
  },
  es: {
    endings: rules('s es a>o as>o ces>z'),
    derivations: rules('ería>o ería>a ero>o ero>a ista>o al>o al>a ito>o ita>a'),
    cognateEndings: rules(`
      cion>tion cia>ce cia>cy dad>ty tad>ty ia>y ica>ics ico>ic ico>ical ismo>ism ario>ary orio>ory io>y io>ium io>e ivo>ive
      oso>ous miento>ment mento>ment dor>tor dor>ter ado>ed ado>ate isis>ysis o a e o>e a>e`),
    respellings: [
      [/f/g, 'ph'],
      [/^es(?=[cpt])/, 's'],
      [/^t(?=e[aorc])/, 'th'],
      [/^psi/, 'psy'],
      [/^(s|h|f|ph)i(?=[dsmnp])/, '$1y'],
      [/^cu/, 'qu'],
    ],
  },
}
