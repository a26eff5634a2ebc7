// The package's types: those that the build makes from the JSDoc, and those of <wuziqi-board>.
/// <reference lib="es2017" />
import type { Action, Movable, Notice, Phase, Protocol, Rule, Theme } from '../types/generated/glue.js'
import type { Colour, Diagram, Frame, Game, Mark, Point, Study } from '../types/index.js'

export * from '../types/index.js'
export type { Movable, Notice, Phase, Protocol, Rule, Theme }

/** The tag's properties. A template spells them with hyphens, such as `read-only`. */
export interface BoardProperties {
  /** The number of lines, from 5 to 22. A change starts a new game. */
  size?: number
  /** A change starts a new game. */
  rule?: Rule
  /** An opening protocol, whose steps appear below the board. A change starts a new game. */
  protocol?: Protocol | ''
  /** Forbidden points are not marked, and playing one loses. A change starts a new game. */
  foulsLose?: boolean
  /** The game to start from: any record, or text from `save()`. */
  record?: string
  /** The colour with which the computer begins. It keeps its seat through a swap. */
  computer?: Colour | ''
  /** How well the computer plays, from 1 to 5. */
  level?: number
  /** In place of `level`: from 1 to 10. */
  grade?: number
  marks?: Mark[]
  theme?: Theme
  /** The first tap aims, and the second places the stone. */
  confirm?: boolean
  numbers?: boolean
  coordinates?: boolean
  animate?: boolean
  /** Whose stones a finger may place. */
  movable?: Movable
  /** No stone can be placed, and the page scrolls under a finger. */
  readOnly?: boolean
  /** The wasm file, if the package is in an unusual folder. */
  wasmPath?: string
}

export type BoardStanding = Pick<Frame, 'turn' | 'winner' | 'over' | 'ending' | 'moveNumber'>

/** Each event's `detail`. */
export interface BoardEvents {
  ready: {}
  move: BoardStanding & { point: Point; colour: Colour }
  /** Any action, a move included. */
  action: { action: Action }
  end: BoardStanding
  /** The ending's animation is over. */
  endshown: BoardStanding
  change: BoardStanding
  /** A finger has chosen a point on an attached Diagram. */
  choose: { point: Point }
  /** A tap placed nothing. */
  notice: { notice: Notice }
  error: { code: string; message: string }
}

/** What a handler is given, such as `onEnd({ detail }: BoardEvent<'end'>)`. */
export interface BoardEvent<Name extends keyof BoardEvents> {
  type: string
  detail: BoardEvents[Name]
}

/** How a page that attaches its own game takes part in touches. */
export interface BoardHooks {
  /** Asked as a finger lands. True drops the gesture. */
  ignoresTouch?(): boolean
  /** Runs as a finger lifts, which is the moment to `tick`. */
  beforeMove?(): void
  /** Given each frame that a finger made, once it is painted. */
  afterTouch?(frame: Frame): void
}

/** The tag's methods. A call before `ready` waits its turn. */
export interface Board {
  play(point: Point): void
  act(action: Action): void
  /** `null` before `ready`, and after the end. */
  phase(): Phase | null
  /** Against the computer, it takes back the person's last move and the reply. */
  undo(): void
  reset(): void
  /** None before `ready`. */
  moves(): Point[]
  /** Text for `record` or `Game.restore`, or `null` before `ready`. */
  save(): string | null
  /** Shows what the page owns and frees. `null` goes back to the board's own game. */
  attach(shown: Game | Diagram | Study | null, hooks?: BoardHooks): void
  /** Paints a frame from the page's own call on what it attached, and emits its events. */
  apply(frame: Frame): void
  /** Measures the board again, after the page has changed its width. */
  resize(): void
}
