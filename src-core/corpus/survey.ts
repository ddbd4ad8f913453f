export { sampleCorpus } from './read-documents'
