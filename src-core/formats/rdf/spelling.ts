/** Where the last part of an IRI begins. */
export function localStart(iri: string): number {
  return Math.max(iri.lastIndexOf('#'), iri.lastIndexOf('/')) + 1 || iri.lastIndexOf(':') + 1
}

const plainName = /^(\w([\w.-]*[\w-])?)?$/

/** How a file writes its IRIs: with which prefix or entity, relative or in full. The first use decides. */
export class Spelling {
  /** By namespace, what stands before and after the last part. */
  private readonly forms = new Map<string, [before: string, after: string]>()

  /** Prefixes whose namespace ends within the last part, as `GO:` does. */
  private readonly stems = new Map<string, string>()

  constructor(private readonly inFull: (iri: string) => string) {}

  knows(iri: string): boolean {
    return this.forms.has(iri.slice(0, localStart(iri)))
  }

  /** `written` is the IRI as it stands in the file. */
  learn(iri: string, written: string): void {
    if (this.knows(iri)) return
    const start = localStart(iri)
    const after = written.endsWith('>') ? '>' : ''
    const end = iri.slice(start) + after
    if (start === iri.length || !written.endsWith(end)) return
    this.forms.set(iri.slice(0, start), [written.slice(0, -end.length), after])
  }

  /** For the namespaces that the file declares and never uses. */
  offer(prefixes: Iterable<[prefix: string, namespace: string]>): this {
    for (const [prefix, namespace] of prefixes) {
      if (localStart(namespace) < namespace.length) this.stems.set(namespace, `${prefix}:`)
      else if (!this.forms.has(namespace)) this.forms.set(namespace, [`${prefix}:`, ''])
    }
    return this
  }

  of(iri: string): string {
    for (const [stem, prefix] of this.stems) {
      const rest = iri.startsWith(stem) && iri.slice(stem.length)
      if (rest && plainName.test(rest)) return prefix + rest
    }
    const start = localStart(iri)
    const form = this.forms.get(iri.slice(0, start))
    const name = iri.slice(start)
    return form && name && plainName.test(name) ? form[0] + name + form[1] : this.inFull(iri)
  }
}
