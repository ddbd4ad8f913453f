import { readdirSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { answerLongList, kitchenAnswer, kitchenTerms, longList, termsAsked } from '../support/advice'
import { chatServer, json } from '../support/chat-server'
import { workspace } from '../support/cli'

interface Written {
  concepts: { id: string; label: string; status?: string; candidates?: { reasons: string[] }[] }[]
  links: { child: string; parent: string; confidence: number }[]
}

function parentsIn(text: string) {
  const { concepts, links }: Written = JSON.parse(text)
  const labels = new Map(concepts.map(({ id, label }) => [id, label]))
  return Object.fromEntries(links.map(({ child, parent }) => [labels.get(child), labels.get(parent)]))
}

test('ask writes a question, and draft weighs its answer', async () => {
  const { espalier } = workspace({
    'terms.txt': kitchenTerms.join('\n'),
    'answer.txt': kitchenAnswer.replace('kettle', 'toaster'),
  })
  const asked = await espalier('ask', '--terms', 'terms.txt', '--purpose', 'a cookbook')
  expect(termsAsked(asked.stdout)).toEqual(kitchenTerms)
  expect(asked.stdout).toContain('The taxonomy is for: a cookbook')

  const { stdout, stderr } = await espalier('draft', '--terms', 'terms.txt', '--advice', 'answer.txt')
  expect(parentsIn(stdout)).toMatchObject({ wok: 'pan', tomato: 'fruit', knife: 'Kitchen equipment' })
  expect(stderr).toMatch(/Made up, and left out \(1\): toaster[^]*drafted as usual \(1\): kettle/)
  const concept = (label: string) =>
    (JSON.parse(stdout) as Written).concepts.find((each) => each.label === label)!
  expect(concept('Kitchen equipment').status).toBe('proposed')
  expect(concept('tomato').candidates![0].reasons[0]).toBe(
    'The adviser (answer.txt) puts it under “fruit”, but is unsure.',
  )
})

const terms = longList(300)
const rightParents = Object.fromEntries(terms.slice(10).map((term) => [term, term.replace(/^\S+ /, '')]))

test('a long list goes by hand through a folder of questions', async () => {
  const { espalier, path, read, write } = workspace({ 'terms.txt': terms.join('\n') })
  await espalier('ask', '--terms', 'terms.txt', '-o', 'questions')
  const names = readdirSync(path('questions'))
  expect(names).toEqual(['question-01.txt', 'question-02.txt', 'question-03.txt'])
  for (const name of names) write(`questions/${name}`, answerLongList(read(`questions/${name}`)))
  const { stdout } = await espalier('draft', '--terms', 'terms.txt', '--advice', 'questions')
  expect(parentsIn(stdout)).toMatchObject({ ...rightParents, tulip: 'Grown things' })
  expect((await espalier('ask', '--terms', 'terms.txt', '-o', 'questions')).stderr).toContain(
    'would be overwritten',
  )
})

test('--adviser says what goes where, and after a failure asks only for the rest', async () => {
  const server = await chatServer(({ question }, response, count) =>
    count === 3 ? json(response, 401, {}) : answerLongList(question),
  )
  onTestFinished(async () => void (await server.close()))
  const { shell } = workspace({ 'terms.txt': terms.join('\n') })
  const line = `ESPALIER_ADVISER_KEY=secret-key-1 espalier draft --terms terms.txt --adviser ${server.url} --adviser-model small`
  const failed = await shell(line)
  expect(failed.status).toBe(1)
  expect(failed.stderr).toMatch(
    /labels of 300 terms to small at 127\S+, on this computer, in about 3 requests[^]*refused the key/,
  )

  const { stdout, stderr } = await shell(line)
  expect(server.questions().slice(2)).toEqual([server.questions()[2], server.questions()[2]])
  expect(parentsIn(stdout)).toMatchObject(rightParents)
  expect(stderr).toContain('small used 100 tokens')
  expect(server.requests[0].authorization).toBe('Bearer secret-key-1')
  expect((await shell('grep -ra secret-key-1 . || true')).stdout + stdout + stderr).not.toContain(
    'secret-key-1',
  )
})
