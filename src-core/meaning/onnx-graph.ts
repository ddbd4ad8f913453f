import { PbfWriter } from 'pbf'

type Attributes = Record<string, number | number[] | { float: number }>
type Writing = (writer: PbfWriter) => void

const elementTypes = { float32: 1, uint8: 2, int64: 7 }
const attributeTypes = { float: 1, int: 2, ints: 7 }
const [irVersion, operatorSet] = [9, 20]
/** Of the operators that ONNX Runtime adds to the standard ones. */
export const runtimeDomain = 'com.microsoft'

/** Builds an ONNX model in memory. The field numbers are those of `onnx.proto`. */
export class OnnxGraph {
  private readonly fields: [field: number, write: Writing][] = []
  private weightBytes = 0

  input(name: string, type: keyof typeof elementTypes): string {
    this.fields.push([11, valueInfo(name, type)])
    return name
  }

  weight(shape: number[], bytes: Uint8Array, type: keyof typeof elementTypes = 'float32'): string {
    const name = `weight${this.fields.length}`
    this.weightBytes += bytes.length
    this.fields.push([
      5,
      (writer) => {
        for (const size of shape) writer.writeVarintField(1, size)
        writer.writeVarintField(2, elementTypes[type])
        writer.writeStringField(8, name)
        writer.writeBytesField(9, bytes)
      },
    ])
    return name
  }

  floats(shape: number[], values: Float32Array): string {
    return this.weight(shape, new Uint8Array(values.buffer))
  }

  /** Adds an operator, and gives the name of its output. */
  apply(operator: string, inputs: string[], attributes: Attributes = {}, domain = ''): string {
    const output = `value${this.fields.length}`
    this.fields.push([
      1,
      (writer) => {
        for (const input of inputs) writer.writeStringField(1, input)
        writer.writeStringField(2, output)
        writer.writeStringField(4, operator)
        writer.writeStringField(7, domain)
        for (const [name, value] of Object.entries(attributes)) nest(writer, 5, attribute(name, value))
      },
    ])
    return output
  }

  toModel(output: string): Uint8Array {
    const writer = new PbfWriter(new Uint8Array(this.weightBytes + 2 ** 20))
    writer.writeVarintField(1, irVersion)
    nest(writer, 8, () => writer.writeVarintField(2, operatorSet))
    nest(writer, 8, () => {
      writer.writeStringField(1, runtimeDomain)
      writer.writeVarintField(2, 1)
    })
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
