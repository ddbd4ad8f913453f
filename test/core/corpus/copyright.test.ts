import { expect, test } from 'vitest'
import { withoutCopyright } from '@core/corpus/copyright'

const text = 'Aluminium is a light metal. It bends.'

test.each([
  `© 2020, The Author(s).${text}`,
  `© 2018 Elsevier Ltd${text}`,
  `© 2018 Elsevier B.V. ${text}`,
  `© 2019 by the authors. Licensee MDPI, Basel, Switzerland.${text}`,
  `Copyright © 2011 John Wiley & Sons, Ltd. All rights reserved. ${text}`,
  `© 2017 Lee et al. This is an open access article distributed under the terms of a licence.${text}`,
  `${text} (C) 2013 Elsevier B.V. All rights reserved.`,
  `${text} © 2010 Societe nationale francaise de medecine interne.`,
  `${text} Crown Copyright © 2002 Published by Elsevier Science B.V.`,
  `${text} Copyright A© 2010 S. Karger AG, Basel.`,
  `${text} © 2020, © 2020 The Author(s). Published by Zoo Press on behalf of the Otter Society.`,
  `${text} This article is protected by copyright. All rights reserved.`,
  'Aluminium is a light metal. © 2020 Zoo Press. It bends.',
])('drops the notice from %j', (noticed) => expect(withoutCopyright(noticed)).toBe(text))

test.each([
  'Copyright law protects authors. It is old.',
  'We used Matlab© for the sums.',
  'We saw (a) 10 otters. (c) 2000 fish were eaten.',
  'Open access journals grow.',
])('leaves %j alone', (plain) => expect(withoutCopyright(plain)).toBe(plain))
