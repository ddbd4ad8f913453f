import { isVocabulary } from '@core/taxonomy/vocabulary'
import { app, type DialogName, type ScreenName } from '../state/app.svelte'
import { draft, draftSample } from '../state/drafting'
import { chooseAndOpenFile, saveProjectFile } from '../state/files'
import { perSession } from '../state/per-session.svelte'
import { preferences, savePreferences } from '../state/preferences.svelte'
import { closeProject, newSession, showSession } from '../state/projects'
import type { Session } from '../state/session.svelte'
import type { Command } from './command'

export const screenTitles: [ScreenName, string][] = [
  ['documents', 'Documents'],
  ['terms', 'Terms'],
  ['curate', 'Curate'],
  ['review', 'Review'],
  ['versions', 'Versions'],
  ['checks', 'Checks'],
  ['evaluate', 'Evaluate'],
  ['study', 'Study'],
]

export const opens = (dialog: DialogName) => (): DialogName => (app.dialog = dialog)
const hasProject = (): boolean => app.session !== undefined
export const hasConcepts = (): boolean => Boolean(app.session?.hierarchy.concepts.size)

/** Looking through all links at each edit would slow it, and only an import makes a vocabulary. */
const vocabularies = perSession((session) => {
  const known = { is: isVocabulary(session.hierarchy) }
  session.onCommit(({ log }) => log?.how === 'import' && (known.is = isVocabulary(session.hierarchy)))
  return known
})
const isImported = (session: Session): boolean => (void session.revision, vocabularies(session).is)

const start = { menu: 'File', group: 'Start' } as const
const project = { menu: 'File', group: 'Project' } as const

export const appCommands: Command[] = [
  {
    ...start,
    id: 'new',
    label: 'New from documents',
    keys: ['CmdOrCtrl+N'],
    run: async () => showSession(await newSession(), 'documents'),
  },
  {
    ...start,
    id: 'newFromList',
    label: 'New from a list…',
    keys: ['CmdOrCtrl+Shift+N'],
    run: opens('fromList'),
  },
  { ...start, id: 'open', label: 'Open…', keys: ['CmdOrCtrl+O'], run: chooseAndOpenFile },
  { ...start, id: 'sample', label: 'Try the sample', run: draftSample },
  {
    ...project,
    id: 'saveVersion',
    label: 'Save a version…',
    keys: ['CmdOrCtrl+S'],
    enabled: hasConcepts,
    run: opens('saveVersion'),
  },
  {
    ...project,
    id: 'export',
    label: 'Export…',
    keys: ['CmdOrCtrl+E'],
    enabled: hasConcepts,
    run: opens('export'),
  },
  {
    ...project,
    id: 'saveProject',
    label: 'Save a project file…',
    keys: ['CmdOrCtrl+Shift+S'],
    enabled: hasConcepts,
    run: () => saveProjectFile(app.session!),
  },
  { ...project, id: 'backups', label: 'Backups…', run: opens('backups') },
  { ...project, id: 'redraft', label: 'Redraft', enabled: hasConcepts, run: () => draft(app.session!) },
  {
    ...project,
    id: 'audit',
    label: 'Audit the imported links',
    enabled: () => hasProject() && isImported(app.session!),
    run: () => draft(app.session!, { audit: true }),
  },
  {
    ...project,
    id: 'renameProject',
    label: 'Rename the project…',
    enabled: hasProject,
    run: opens('renameProject'),
  },
  {
    ...project,
    id: 'close',
    label: 'All projects',
    keys: ['CmdOrCtrl+P'],
    enabled: () => app.screen !== 'start',
    run: closeProject,
  },
  ...screenTitles.map(([screen, label], index): Command => ({
    id: `show-${screen}`,
    label,
    menu: 'View',
    group: 'Screens',
    keys: [`CmdOrCtrl+${index + 1}`],
    enabled: () => hasProject() || screen === 'study',
    run: () => (app.screen = screen),
  })),
  ...(['light', 'dark', 'system'] as const).map((theme): Command => ({
    id: `theme-${theme}`,
    label: { light: 'Light theme', dark: 'Dark theme', system: 'The system’s theme' }[theme],
    menu: 'View',
    group: 'Theme',
    enabled: () => preferences.theme !== theme,
    run: () => savePreferences({ theme }),
  })),
  {
    id: 'help',
    label: 'Keyboard shortcuts',
    menu: 'Help',
    group: 'Project',
    keys: ['?', 'F1'],
    run: opens('help'),
  },
]
