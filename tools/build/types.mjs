// The package's .d.ts files, made from its JSDoc. They lie outside miniprogram/, as no phone needs them.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { Failure, PACKAGE, TYPES, writeIfChanged } from './project.mjs'
import { glueTypes } from './steps.mjs'

export function writeTypes() {
  rmSync(TYPES, { recursive: true, force: true })
  const program = ts.createProgram([join(PACKAGE, 'index.js')], {
    allowJs: true,
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    target: ts.ScriptTarget.ES2017,
    module: ts.ModuleKind.CommonJS,
    lib: ['lib.es2017.d.ts'],
    types: [],
    rootDir: PACKAGE,
    outDir: TYPES,
  })
  const [problem] = program.emit().diagnostics
  if (problem) throw new Failure(`No types: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`)
  writeIfChanged(join(TYPES, 'generated', 'glue.d.ts'), glueTypes())
}
