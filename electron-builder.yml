appId: org.espalier.Espalier
directories:
  output: release
  buildResources: resources
files:
  - LICENSE
  - out
  - resources
  - '!node_modules/electron'
npmRebuild: false
publish: null
fileAssociations:
  - ext: espalier
    name: Espalier project
    description: Espalier project
    mimeType: application/x-espalier
    role: Editor
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Setting fuses changes the binary, and Apple silicon refuses to run one whose signature no longer fits.
  resetAdHocDarwinSignature: true
linux:
  target: AppImage
  category: Science
  # The name `espalier` belongs to the command line.
  executableName: espalier-desktop
  maintainer: The Espalier authors
mac:
  target: dmg
  category: public.app-category.productivity
win:
  target: nsis
nsis:
  oneClick: false
  # Windows registers a file type only for an installation for all users.
  perMachine: true
