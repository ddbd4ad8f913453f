import '@fontsource-variable/inter'
import { mount } from 'svelte'
import App from './shell/App.svelte'
import './ui/theme.css'
import './ui/base.css'

mount(App, { target: document.body })
