// WXSS to CSS. Isolation rests on two attributes that the runtime's backend and router set, so
// classes keep their names in the document and tests can select by them.
import postcss from 'postcss'
import selectorParser from 'postcss-selector-parser'
import { BUILTIN_ATTRIBUTES } from '../../web/runtime/attributes.mjs'
import { pagesOf, resolvePath } from '../../web/runtime/paths.mjs'
import { convertUnits } from '../../web/runtime/units.mjs'

const SIZE_QUERY = /^(\((min-|max-)?(width|height|aspect-ratio|orientation):[^)]*\)( and )?)+$/

/** @param {Record<string, string>} texts the code package @returns {string} one sheet for all of it */
export function compileStyles(texts) {
  const app = JSON.parse(texts['app.json'])
  const components = Object.keys(texts)
    .filter((path) => path.endsWith('.json') && JSON.parse(texts[path]).component)
    .map((path) => path.slice(0, -'.json'.length))

  /** @param {string} owner @param {(selector: selectorParser.Selector) => void} confine */
  function sheet(owner, confine) {
    if (!(`${owner}.wxss` in texts)) return ''
    const root = parse(texts, `${owner}.wxss`)
    root.walkAtRules('media', (rule) => {
      if (!app.darkmode && /prefers-color-scheme:\s*dark/.test(rule.params)) rule.remove()
      if (SIZE_QUERY.test(rule.params)) rule.name = 'container'
    })
    root.walkDecls((declaration) => {
      declaration.value = convertUnits(declaration.value)
    })
    root.walkRules((rule) => {
      if (rule.parent && 'name' in rule.parent && /keyframes$/.test(String(rule.parent.name))) return
      rule.selector = selectorParser((list) => list.each(confine)).processSync(rule.selector)
    })
    return root.toString()
  }

  return [
    sheet('app', confineToPages),
    ...components.map((path) => sheet(path, (selector) => confineToComponent(selector, path))),
    ...pagesOf(app).map((path) =>
      sheet(path, (selector) => {
        confineToPages(selector)
        selector.prepend(raw(`:where([wx-route="${path}"]) `))
      }),
    ),
  ].join('\n')
}

/** @param {Record<string, string>} texts @param {string} path */
function parse(texts, path) {
  if (!(path in texts)) throw new Error(`${path} is imported but does not exist`)
  const root = postcss.parse(texts[path], { from: path })
  root.walkAtRules('import', (rule) => {
    rule.replaceWith(parse(texts, resolvePath(path, rule.params.slice(1, -1))).nodes)
  })
  return root
}

/** Classes stop at an isolated component's edge; tags do not. @param {selectorParser.Selector} selector */
function confineToPages(selector) {
  renameTags(selector)
  scopeClasses(selector, 'page')
}

/** @param {selectorParser.Selector} selector @param {string} path */
function confineToComponent(selector, path) {
  selector.walk((node) => {
    if (['tag', 'id', 'attribute'].includes(node.type) && !isArgument(node)) {
      throw new Error(`${path}.wxss: a component may select only by class, not by ${String(node).trim()}`)
    }
  })
  scopeClasses(selector, path)
  selector.walkPseudos((pseudo) => {
    if (pseudo.value !== ':host') return
    if (pseudo.length > 0) throw new Error(`${path}.wxss: the preview has no :host(…), only :host`)
    pseudo.replaceWith(raw(`:where([wx-is="${path}"])`))
  })
}

/** The parser takes the `2n` of `:nth-child(2n)` for a tag. @param {selectorParser.Node} node */
const isArgument = (node) => /^:nth-/.test(node.parent?.parent?.value ?? '')

/** @param {selectorParser.Selector} selector */
function renameTags(selector) {
  selector.walkTags((tag) => {
    if (tag.value === 'page' || tag.value in BUILTIN_ATTRIBUTES) tag.value = `wx-${tag.value}`
  })
}

/** @param {selectorParser.Selector} selector @param {string} scope */
function scopeClasses(selector, scope) {
  selector.walkClasses((name) => {
    name.parent?.insertAfter(name, raw(`:where([wx-scope~="${scope}"])`))
  })
}

/** @param {string} value */
const raw = (value) => selectorParser.string({ value })
