import { baseAddress, destination } from '@core/drafting/advice/adviser'
import type { AdviserSettings, ServerChoice } from '@core/drafting/advice/window-bridge'
import { messageOf } from '@core/input-error'

/** The form for the chat server. Only `connect` makes a request, and it sends nothing of the project. */
export class ServerForm {
  address = $state('')
  key = $state('')
  model = $state('')
  /** Known once the connection has been tested. */
  models = $state.raw<string[]>()
  saved = $state.raw<AdviserSettings>()
  isConnecting = $state(false)
  error = $state<string>()

  /** Absent while the address is not one. */
  readonly base = $derived.by(() => {
    try {
      return baseAddress(this.address)
    } catch {
      return undefined
    }
  })
  readonly destination = $derived(this.base && destination(this.base))
  readonly savedKey = $derived(this.base && this.saved?.address === this.base ? this.saved.key : undefined)

  async load(): Promise<void> {
    this.saved = await window.espalier.adviserSettings()
    this.address = this.saved?.address ?? ''
    this.model = this.saved?.model ?? ''
    this.key = ''
  }

  /** A key that was typed for one address must not follow the user to another. */
  changeAddress(address: string): void {
    const before = this.base && new URL(this.base).origin
    this.address = address
    this.models = this.error = undefined
    if (before && before !== (this.base && new URL(this.base).origin)) this.key = ''
  }

  async connect(): Promise<void> {
    this.isConnecting = true
    this.models = undefined
    await this.guarded(async () => {
      const models = await window.espalier.adviserModels(this.choice)
      if (!models.includes(this.model)) this.model = models[0] ?? ''
      if (await this.save()) this.models = models
    })
    this.isConnecting = false
  }

  /** False if the settings were refused. */
  save(): Promise<boolean> {
    return this.guarded(async () => {
      await window.espalier.setAdviser({ ...this.choice, model: this.model.trim() })
      await this.load()
    })
  }

  async forget(): Promise<void> {
    await window.espalier.setAdviser(undefined)
    this.models = this.error = undefined
    await this.load()
  }

  private get choice(): ServerChoice {
    return { address: this.address, key: this.key || undefined }
  }

  private async guarded(work: () => Promise<void>): Promise<boolean> {
    this.error = undefined
    try {
      await work()
    } catch (error) {
      this.error = messageOf(error)
    }
    return this.error === undefined
  }
}
