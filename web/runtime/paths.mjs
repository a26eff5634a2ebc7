// Paths in a mini-program.

/**
 * @param {string} from a file's path
 * @param {string} target relative to that file, or to the root after a `/`
 */
export function resolvePath(from, target) {
  const parts = target.startsWith('/') ? [] : from.split('/').slice(0, -1)
  for (const part of target.split('/')) {
    if (part === '..') parts.pop()
    else if (part !== '.' && part !== '') parts.push(part)
  }
  return parts.join('/')
}

/**
 * Where a name may lead: beside the file, or else into an npm package that DevTools has built.
 * @param {string} from
 * @param {string} name
 * @returns {string[]} paths with no extension
 */
export function candidatePaths(from, name) {
  const bare = name.replace(/\.js$/, '')
  if (/^[./]/.test(name)) return [resolvePath(from, bare)]
  return [resolvePath(from, bare), `miniprogram_npm/${bare}`, `miniprogram_npm/${bare}/index`]
}

/**
 * The components that a page or a component may use.
 * @param {string} path
 * @param {(path: string) => Record<string, any>} config
 * @returns {[tag: string, path: string][]}
 */
export const componentsOf = (path, config) =>
  ['app', path].flatMap((owner) =>
    Object.entries(config(owner).usingComponents ?? {}).map(([tag, name]) => {
      const used = candidatePaths(owner, name).find((candidate) => config(candidate).component)
      if (!used) throw new Error(`${owner}.json: there is no component at ${name}`)
      return /** @type {[string, string]} */ ([tag, used])
    }),
  )

/**
 * The pages of the main package, and then those of the subpackages.
 * @param {{ pages?: string[], subpackages?: { root: string, pages: string[] }[] }} app from app.json
 */
export const pagesOf = ({ pages = [], subpackages = [] }) => [
  ...pages,
  ...subpackages.flatMap((part) => part.pages.map((page) => `${part.root}/${page}`)),
]
