import * as z from 'zod'
import { fileRefSchema } from '../io/file'

export const encoderFileNames = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'model.safetensors',
] as const
export type EncoderFileName = (typeof encoderFileNames)[number]

export const encoderNames = ['default', 'multilingual', 'larger'] as const
export type EncoderName = (typeof encoderNames)[number]

/** A sentence encoder on the Hugging Face hub, pinned to the bytes that the drafter was trained with. */
export interface HubEncoder {
  repository: string
  revision: string
  purpose: string
  files: Record<EncoderFileName, [bytes: number, sha256: string]>
}

export const hubEncoders: Record<EncoderName, HubEncoder> = {
  default: {
    repository: 'sentence-transformers/all-MiniLM-L6-v2',
    revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
    purpose: 'English',
    files: {
      'config.json': [612, '953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41'],
      'tokenizer.json': [466247, 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037'],
      'tokenizer_config.json': [350, 'acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b'],
      'model.safetensors': [90868376, '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db'],
    },
  },
  multilingual: {
    repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    purpose: '50 languages',
    files: {
      'config.json': [645, '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e'],
      'tokenizer.json': [9081518, '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8'],
      'tokenizer_config.json': [526, '5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b'],
      'model.safetensors': [470641600, 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b'],
    },
  },
  larger: {
    repository: 'sentence-transformers/all-mpnet-base-v2',
    revision: 'e8c3b32edf5434bc2275fc9bab85f82640a19130',
    purpose: 'English, more exact and slower',
    files: {
      'config.json': [571, 'd46a3e04ded82bba22528424480697d394eeda6a27484e08c5bb2bdf5906cfa0'],
      'tokenizer.json': [466021, 'b8be2c30ba5dd723a6d5ee26d013da103d5408d92ddcb23747622f9e48f1d842'],
      'tokenizer_config.json': [363, '67f2ff7e223518e729869bb3a70f0caf8368fe549383fc11cfe2dfb42fffc268'],
      'model.safetensors': [437971872, '78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658'],
    },
  },
}

/** One of the hub's encoders, or a folder with the same four files. */
export const encoderSourceSchema = z.union([z.enum(encoderNames), fileRefSchema])
export type EncoderSource = z.infer<typeof encoderSourceSchema>

/** Where there is no choice, the language decides. */
export const encoderChoiceSchema = z.union([encoderSourceSchema, z.literal('none')])
export type EncoderChoice = z.infer<typeof encoderChoiceSchema>

export function modelNameOf(name: EncoderName): string {
  return hubEncoders[name].repository.split('/')[1]
}

export function downloadBytes(name: EncoderName): number {
  return Object.values(hubEncoders[name].files).reduce((sum, [bytes]) => sum + bytes, 0)
}

export function downloadSize(name: EncoderName): string {
  return `${Math.round(downloadBytes(name) / 1e6)} MB`
}

/** By our name for it, its model's or its repository's. */
export function encoderNamed(typed: string): EncoderName | undefined {
  return encoderNames.find((name) =>
    [name, modelNameOf(name), hubEncoders[name].repository].some(
      (each) => each.toLowerCase() === typed.toLowerCase(),
    ),
  )
}
