export type { Chunk as Parcel } from './chunk'
