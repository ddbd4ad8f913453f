import { expect, test } from 'vitest'
import { auroc } from '@core/auroc'
import { graphOfTaxonomy } from '@core/evaluation/criteria/rooted-graph'
import { evaluate } from '@core/evaluation/gold/evaluate'
import { profileOf } from '@core/evaluation/profile/profile'
import { defaultStudySettings } from '@core/evaluation/study/defaults'
import { runStudy } from '@core/evaluation/study/study'
import { studyCaption, studySections } from '@core/evaluation/study/study-report'
import { sketch } from '../../support/sketch'

test('AUROC counts a tie half, and needs both a right and a wrong case', () => {
  const cases = [0.9, 0.5, -0.5, -0.1].map((score) => ({ score: Math.abs(score), isRight: score > 0 }))
  expect(auroc(cases)).toBe(3.5 / 4)
  expect(auroc(cases.slice(0, 2))).toBeNull()
})

test('a second accepted parent scores the same in any order of the links', () => {
  const gold = sketch(['dog < mammal', 'mammal < animal', 'pet < animal', 'cat < mammal'])
  const mine = sketch(['dog < mammal', 'dog < pet', 'mammal < animal', 'pet < animal', 'cat <? pet'])
  for (const links of [mine.links, mine.links.toReversed()]) {
    expect(evaluate({ ...mine, links }, gold).parentAccuracy).toBe(2.5 / 4)
  }
})

const forest = sketch(['b < a', 'c < b', 'd < b', 'f < e', 'g < e'])
const settings = { ...defaultStudySettings, trials: 2, share: 0 }

test('the study’s caption counts floors as Shape does', () => {
  const caption = studyCaption(settings, runStudy(settings, graphOfTaxonomy(forest)), 'Forest')
  expect(caption).toContain(
    `7 concepts on ${profileOf(forest).shape.conceptsByFloor.length} floors under a virtual root`,
  )
})

test('boxes of equal values stand on an axis of some length', () => {
  const [figure] = studySections(runStudy(settings, graphOfTaxonomy(forest))).perturbed.figures
  expect(figure.y.domain).toEqual([0, 1])
})
