/** These lists hold the words of writing in general. None belongs to a field. */

const wordsOf = (text: string): Set<string> => new Set(text.trim().split(/\s+/))

/** Grammar words, irregular verb forms and the apparatus of a paper. They end a phrase. */
export const functionWords = wordsOf(`
  a about above according across after again against al all almost along already also although always am among amongst
  an and another any are around as at be because been before behind being below beside besides between beyond both but by
  can cannot cf could despite did do does doing done down due during each eg either else et etc even ever every few for
  from further had has have having he hence her here hers him his how however i ie if in including inside instead into is
  it its itself just least less many may me might more moreover most much must my namely neither no none nor not now of off
  often on once one ones only onto or other others otherwise our ours ourselves out outside over own per rather regarding
  same several shall she should since so some such than that the their theirs them themselves then there thereby therefore
  these they this those though through throughout thus to together too toward towards under unless unlike until up upon
  us using various versus very via vs was we well were what when where whereas whereby wherein whether which while whilst
  who whom whose why will with within without would yet you your two three four five six seven eight nine ten twelve
  became began brought built came chosen drawn fell found gave given got grew grown held kept known led made met paid
  rose saw seen sent shown sought taken thought took undergone undertaken underwent went written
  fig figs eq ref refs vol pp doi http https www org com github isbn issn ibid ltd inc don doesn isn didn ll ve
`)

/** They praise, date or count a thing, and never make a kind of it. */
export const vagueModifiers = wordsOf(`
  additional advanced appropriate available best better broad certain challenging common compelling comprehensive considerable
  conventional corresponding crucial current detailed different distinct diverse earlier effective efficient emerging entire
  essential excellent existing extensive first following future good great greater higher highest important improved
  impressive increased increasing innovative key larger largest last latter limited lowest main major new next notable
  novel numerous overall particular possible potential powerful practical present previous prior promising proposed recent
  related relevant remaining remarkable respective resulting second significant similar simple smaller specific strong
  substantial successful sufficient suitable superior third traditional typical unique useful valuable whole wide
`)

/** What any report says of itself. They are never a term, nor the head of one. In the singular. */
export const reportWords = wordsOf(`
  ability abstract account addition advance advancement advantage aim amount approach article aspect attempt
  author background basis challenge chapter comparison conclusion consideration contrast contribution copyright difference
  difficulty discussion effectiveness effort evidence example extent fact figure finding focus gap goal idea impact
  implication importance improvement increase decrease insight introduction investigation issue kind lack limitation
  literature majority manner mean need number objective opportunity overview paper part percent perspective possibility
  presence absence promise purpose range reason regard respect result role section series significance success summary
  term thing total type use variety view vitro vivo way work year month week day hour minute
`)

/** Whole phrases of that kind, with spaces for hyphens. */
export const reportPhrases = new Set([
  'case study',
  'end user',
  'future direction',
  'international conference',
  'proof of concept',
  'state of the art',
  'use case',
])

/** Too general to be a term alone, though they head good ones: "cohort study", "kernel method". In the singular. */
export const lightNouns = wordsOf(`
  accuracy activity analysis application area assessment association baseline behavior behaviour benefit capability capacity
  case category change characteristic class combination complexity component concept concern condition content context
  control data date degree design detail development dimension direction domain effect efficiency element end error evaluation
  event experience experiment factor feature field form framework function group identification implementation influence
  information instance interest item level line list measure measurement mechanism method methodology metric metrics mode nature
  order outcome output input paradigm parameter participant pattern performance period phase place point position potential
  practice principle problem procedure process progress property proportion quality question rate ratio reduction region
  relation relationship report requirement research researcher response review sample scale scenario scheme score sector set
  setting side site situation size solution source stage standard state step strategy structure study subject support survey
  table target task technique test time tool topic trend understanding unit value variable variation version
`)

/** Every field has these. They too are no term alone, but are as good a head as any: "language model". In the singular. */
export const genericNouns = wordsOf(`
  agent algorithm architecture benchmark constraint dataset device engineering enhancement entity environment equipment
  infrastructure interface management material model module network operation pipeline platform preference product program
  programme project recognition resource risk service simulation system technology theory training transaction user
`)

/** They add nothing to a term that they follow: "blockchain technology". In the singular. */
export const fillerHeads = wordsOf(
  'approach concept method methodology paradigm process technique technology',
)
