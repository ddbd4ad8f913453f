import { PbfWriter } from 'pbf'

type Attributes = Record<string, number | number[] | { float: number }>
type Writing = (writer: PbfWriter) => void

const elementTypes = { float32: 1, int64: 7 }
const attributeTypes = { float: 1, int: 2, ints: 7 }
const [irVersion, operatorSet] = [9, 20]

/** Builds an ONNX model in memory. The field numbers are those of `onnx.proto`. */
export class OnnxGraph {
  private readonly fields: [field: number, write: Writing][] = []
  private weightBytes = 0

  input(name: string, type: keyof typeof elementTypes): string {
    this.fields.push([11, valueInfo(name, type)])
    return name
  }

  weight(shape: number[], bytes: Uint8Array): string {
    const name = `weight${this.fields.length}`
    this.weightBytes += bytes.length
    this.fields.push([
      5,
      (writer) => {
        for (const size of shape) writer.writeVarintField(1, size)
        writer.writeVarintField(2, elementTypes.float32)
        writer.writeStringField(8, name)
        writer.writeBytesField(9, bytes)
      },
    ])
    return name
  }

  /** Adds an operator, and gives the name of its output. */
  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const output = `value${this.fields.length}`
    this.fields.push([
      1,
      (writer) => {
        for (const input of inputs) writer.writeStringField(1, input)
        writer.writeStringField(2, output)
        writer.writeStringField(4, operator)
        for (const [name, value] of Object.entries(attributes)) nest(writer, 5, attribute(name, value))
      },
    ])
    return output
  }

  toModel(output: string): Uint8Array {
    const writer = new PbfWriter(new Uint8Array(this.weightBytes + 2 ** 20))
    writer.writeVarintField(1, irVersion)
    nest(writer, 8, () => writer.writeVarintField(2, operatorSet))
    nest(writer, 7, () => {
      writer.writeStringField(2, 'encoder')
      for (const [field, write] of this.fields) nest(writer, field, write)
      nest(writer, 12, valueInfo(output, 'float32'))
    })
    return writer.finish()
  }
}

function nest(writer: PbfWriter, field: number, write: Writing): void {
  writer.writeMessage(field, () => write(writer), undefined)
}

function valueInfo(name: string, type: keyof typeof elementTypes): Writing {
  return (writer) => {
    writer.writeStringField(1, name)
    nest(writer, 2, () => nest(writer, 1, () => writer.writeVarintField(1, elementTypes[type])))
  }
}

function attribute(name: string, value: Attributes[string]): Writing {
  return (writer) => {
    writer.writeStringField(1, name)
    if (typeof value === 'number') {
      writer.writeVarintField(3, value)
      writer.writeVarintField(20, attributeTypes.int)
    } else if (Array.isArray(value)) {
      for (const each of value) writer.writeVarintField(8, each)
      writer.writeVarintField(20, attributeTypes.ints)
    } else {
      writer.writeFloatField(2, value.float)
      writer.writeVarintField(20, attributeTypes.float)
    }
  }
}
