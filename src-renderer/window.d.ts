import type { Bridge } from '@core/bridge/bridge'

declare global {
  interface Window {
    espalier: Bridge
  }
}
