import { InputError } from '../../input-error'
import { beginsWith, type PeekedSource } from '../../io/bytes'
import { jsonPreamble } from '../../io/json'
import { isWorkbook } from '../../io/table'
import { headText } from '../../io/text'
import { extensionOf } from '../../io/file-name'

export type Syntax = 'project' | 'json' | 'yaml' | 'xml' | 'turtle' | 'functional' | 'obo' | 'table'

/** By content first: `.owl` alone stands for five syntaxes. A table is whatever is nothing else. */
export function syntaxOf(source: PeekedSource): Syntax {
  if (beginsWith(source.head, '{"format":"espalier-project"')) return 'project'
  if (beginsWith(source.head, '<?xml')) return 'xml'
  if (isWorkbook(source)) return 'table'
  const head = headText(source)
  if (!head.trim()) throw new InputError(`${source.name} is empty.`)
  const start = head
    .replace(jsonPreamble, '')
    .replace(/^[ \t]*[#!].*/gm, '')
    .trimStart()
  const extension = extensionOf(source.name)

  if (extension === 'yaml' || extension === 'yml') return 'yaml'
  if (/^(Prefix|Ontology)\s*\(\s*([\w.-]*:\s*=|<|\w+\(|\))/.test(start)) return 'functional'
  if (/^(Prefix|Ontology)\s*:\s*(\w*:\s*)?</.test(start)) {
    throw new InputError(
      `${source.name} is in OWL's Manchester syntax. Save it from Protégé as RDF/XML, Turtle or functional syntax.`,
    )
  }
  if (/^(@prefix|@base|(prefix\s+\S*:|base)\s*<|(<[^\s<>]*>|_:\S+)\s+(<\w+:(\/\/|\w+:)|a\s))/i.test(start))
    return 'turtle'
  if (/^(\{\s*["}]|\[\s*[{\]])/.test(start)) return 'json'
  if (/^format-version:|^\[Term\][ \t]*$/m.test(start)) return 'obo'
  if (['ttl', 'nt', 'n3', 'nq', 'trig'].includes(extension)) return 'turtle'
  if (/^<[?!a-z]/i.test(start)) return 'xml'
  return extension === 'ofn' ? 'functional' : /^json(ld)?$/.test(extension) ? 'json' : 'table'
}
