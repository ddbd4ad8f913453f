/** Model-written lists with their right parents. The model is neither trained nor tuned on them. */
const branches = {
  vehicles: `vehicles: road vehicles, rail vehicles, watercraft, aircraft
    road vehicles: cars, trucks, buses, motorcycles, bicycles
    cars: sports cars, hatchbacks, limousines, convertibles, electric cars
    trucks: dump trucks, tow trucks, fire engines
    bicycles: mountain bikes, tandems, folding bicycles
    rail vehicles: locomotives, trams, freight wagons
    locomotives: steam locomotives, diesel locomotives
    watercraft: ships, boats, submarines
    ships: container ships, tankers, cruise ships
    boats: canoes, kayaks, rowing boats, dinghies
    aircraft: aeroplanes, helicopters, gliders, airships`,
  law: `law: criminal law, civil law, international law, legal profession
    criminal law: crime, punishment
    crime: theft, fraud, homicide, cybercrime, arson
    theft: burglary, shoplifting
    fraud: tax fraud, insurance fraud
    homicide: murder, manslaughter
    punishment: imprisonment, fines, probation, death penalty
    civil law: contract law, family law, intellectual property
    family law: divorce, child custody, adoption
    intellectual property: patents, copyright, trademarks
    international law: treaties, law of the sea, extradition
    legal profession: judges, barristers, notaries`,
  weather: `weather: precipitation, wind, clouds, storms, weather forecasting
    precipitation: rain, snow, hail, sleet
    rain: drizzle, freezing rain, downpour
    wind: trade winds, sea breeze, gale, monsoon
    clouds: cumulus, cirrus, stratus, thundercloud
    storms: thunderstorms, tropical cyclones, blizzards, tornadoes, dust storms
    tropical cyclones: hurricanes, typhoons
    weather forecasting: numerical weather prediction, nowcasting, ensemble forecasts`,
}

export function listOf(text: string) {
  const parents = new Map<string, string>()
  for (const [parent, children] of text.split('\n').map((line) => line.trim().split(': ')))
    for (const child of children.split(', ')) parents.set(child, parent)
  return { parents, labels: [...new Set([...parents.values(), ...parents.keys()])].sort() }
}

export const rooted = Object.entries(branches).map(([root, text]) => ({ root, ...listOf(text) }))

/** Keywords of all three subjects, without the roots or their children. */
export const open = (() => {
  const parents = new Map(rooted.flatMap(({ parents }) => [...parents]))
  const labels = [...parents.keys()].filter((label) => parents.has(parents.get(label)!)).sort()
  return { labels, parents: new Map([...parents].filter(([, parent]) => labels.includes(parent))) }
})()

/** No term is above another, though one word is in many. */
export const flat =
  `brake pads, spark plugs, wiper blades, engine oil, tyre pump, jump leads, roof rack, seat covers,
  dog food, cat litter, bird seed, fish tank, dog lead, hamster wheel, garden hose, lawn mower, garden gloves, compost,
  watering can, pruning shears, frying pan, chopping board, kettle, toaster, tin opener, colander, tea towels`.split(
    /,\s+/,
  )
