/** The page's script and style sheet, which every build makes from `src-renderer/published`. */
export const script: string
export const style: string
